#pragma once

#include "render/world/world_renderer.hpp"

namespace shamble::render {

/// Shows the walls that were left out of the G-buffer as glass, and the characters behind them aglow.
class XRay {
public:
    explicit XRay(gpu::PassTimer& timer) : timer_(timer) {}

    /// Rasterises the depth of the nearest walls, and binds it for this and for the sprites' blend.
    void find_walls(const WorldRenderer& world, const glsl::View& view);

    /// Paints over the bound radiance.
    void paint() const;

private:
    gpu::PassTimer& timer_;
    gpu::ComputeProgram x_ray_{shaders::source, "render/transparent/x_ray.comp"};
    gpu::Texture depth_;
    gpu::Framebuffer framebuffer_;
};

}  // namespace shamble::render
