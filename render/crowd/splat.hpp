#pragma once

#include "gpu/program.hpp"
#include "render/crowd/tier_lists.hpp"

namespace shamble::render {

/// Draws the listed splats into the bound splat buffer.
class Splat {
public:
    /// What a pixel of the buffer holds, and how it is written. splat.comp has the same numbers.
    enum class Output {
        depth,         ///< for a shadow map
        two_passes,    ///< a reference and a depth, by 32-bit atomics
        single_atomic  ///< the same by one of 64 bits
    };

    explicit Splat(Output output);

    /// References and depths, in one pass where the driver allows it.
    static Splat with_references();

    void draw(const TierLists& lists) const;

private:
    Output output_;
    gpu::ComputeProgram small_;
    gpu::ComputeProgram wide_;
};

}  // namespace shamble::render
