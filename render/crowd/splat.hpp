#pragma once

#include "gpu/program.hpp"
#include "render/crowd/tier_lists.hpp"

namespace shamble::render {

/// Draws the listed splats into the bound splat buffer: in one pass with 64-bit atomics, otherwise in two.
class Splat {
public:
    Splat();
    void draw(const TierLists& lists) const;

private:
    struct Programs {
        explicit Programs(bool wide_atomics);

        bool atomics_64;
        gpu::ComputeProgram small;
        gpu::ComputeProgram wide;
    };
    static Programs best_programs();

    Programs programs_;
};

}  // namespace shamble::render
