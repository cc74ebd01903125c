#pragma once

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/frame.hpp"
#include "render/g_buffer.hpp"
#include "shaders/shared/sprites.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// The blood under corpses. Each frame spills it anew into a map of the ground, where pools run together.
class Pools {
public:
    explicit Pools(gpu::PassTimer& timer) : timer_(timer) {}

    /// Changes the ground of a G-buffer that is complete but not yet lit. The crowd must be bound.
    void stain(const Frame& frame, const GBuffer& g_buffer) const;

private:
    gpu::PassTimer& timer_;
    gpu::ComputeProgram spill_{shaders::source, "render/transparent/spill.comp"};
    gpu::ComputeProgram pools_{shaders::source, "render/transparent/pools.comp"};
    gpu::Texture map_{"pool map", {.format = GL_R32UI, .size = glm::ivec2(glsl::pool_map_side)}};
};

}  // namespace shamble::render
