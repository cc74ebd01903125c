#pragma once

#include <cstdint>
#include <vector>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "shaders/shared/sim_messages.h"
#include "sim/messages.hpp"

namespace shamble::sim {

/// A tick's weapons and noises. A tick without any runs none of these passes.
class Strikes {
public:
    explicit Strikes(int workgroup_size);

    /// Applies them to the sorted state. The population, the rules, the ground and a report must be bound.
    void run(const Commands& commands, gpu::PassTimer& timer) const;

private:
    gpu::Buffer<glsl::Strike> strikes_;
    gpu::Buffer<glsl::StruckCells> struck_;
    gpu::ComputeProgram reach_;
    gpu::ComputeProgram aim_;
    gpu::ComputeProgram strike_;
};

}  // namespace shamble::sim
