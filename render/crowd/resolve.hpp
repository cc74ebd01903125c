#pragma once

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/frame.hpp"
#include "render/g_buffer.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// Finds the nearest of all the tiers at each pixel, and shades it if it is an impostor: the resolve, trace
/// and shade passes. The splats and the binned quads must be bound.
class Resolve {
public:
    void run(const GBuffer& g_buffer, Channel channel, gpu::PassTimer& timer);

private:
    void run_on_tiles(const gpu::ComputeProgram& program, std::size_t list) const;

    gpu::ComputeProgram resolve_{shaders::source, "render/crowd/resolve.comp"};
    gpu::ComputeProgram trace_{shaders::source, "render/crowd/trace.comp"};
    gpu::ComputeProgram shade_{shaders::source, "render/crowd/shade.comp"};
    gpu::Buffer<glm::uvec4> tile_lists_;  ///< two glsl::TileLists, then an entry of each for every tile
};

}  // namespace shamble::render
