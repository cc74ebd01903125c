#pragma once

#include "render/crowd/tier_lists.hpp"

namespace shamble::render {

/// Draws the listed splats into the bound splat buffer.
class Splats {
public:
    /// What a pixel of the buffer holds, and how it is written. splat.comp has the same numbers.
    enum class Output : std::uint8_t {
        depth,         ///< for a shadow map
        two_passes,    ///< a reference and a depth, by 32-bit atomics
        single_atomic  ///< the same by one of 64 bits
    };

    /// `sifts` first drops the smaller ones that others hide, and needs an output with references.
    void draw(const TierLists& lists, Output output, bool sifts);

    /// Specks are drawn in two passes, before and after the splats.
    void draw_specks(const TierLists& lists, bool writes_references) const;

private:
    /// Returns the batches that it makes.
    std::array<std::uint32_t, 2> sift(const TierLists& lists, std::uint32_t round) const;

    ProgramVariants splat_{"render/crowd/splat.comp"};
    gpu::ComputeProgram sift_{shaders::source, "render/crowd/sift.comp"};
    gpu::ComputeProgram specks_{shaders::source, "render/crowd/specks.comp"};
};

}  // namespace shamble::render
