#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "sim/features.hpp"
#include "sim/population.hpp"

namespace shamble::sim {

/// Takes every zombie from the sorted state to the current one, by a full step or by coasting.
class Step {
public:
    /// What it will allocate on the GPU for each.
    static std::size_t bytes_a_zombie(const CrowdDefinition& definition);

    Step(const CrowdDefinition& definition, const Features& features);

    /// All else that step.comp reads and writes must be bound.
    void run(const Population& population, gpu::PassTimer& timer) const;

private:
    /// What the CPU's kernels add for far zombies: see shaders/sim/due.glsl.
    struct Listing {
        gpu::Buffer<std::uint32_t> lists;
        gpu::ComputeProgram coast;
        gpu::ComputeProgram due;
        gpu::ComputeProgram far_step;
    };

    gpu::ComputeProgram step_;
    std::optional<Listing> listing_;
};

}  // namespace shamble::sim
