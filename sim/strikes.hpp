#pragma once

#include <cstdint>
#include <span>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "shaders/shared/sim_messages.h"
#include "sim/features.hpp"
#include "sim/texel_buffer.hpp"

namespace shamble::sim {

/// Runs a tick's list of strikes. A tick without any runs none of these passes.
class Strikes {
public:
    explicit Strikes(const Features& features);

    /// Applies them to the sorted state. The population, the rules, the ground and a report must be bound.
    void run(std::span<const glsl::Strike> strikes, gpu::PassTimer& timer);

private:
    gpu::Buffer<glsl::Strike> strikes_;
    TexelBuffer<std::uint32_t> tile_lists_;
    gpu::Buffer<glsl::StruckCells> struck_;
    gpu::ComputeProgram reach_;
    gpu::ComputeProgram aim_;
    gpu::ComputeProgram strike_;
};

}  // namespace shamble::sim
