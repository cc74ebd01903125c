#pragma once

#include "gpu/pass_timer.hpp"
#include "render/crowd/cast.hpp"
#include "render/crowd/splat.hpp"
#include "render/crowd/tier_lists.hpp"
#include "render/g_buffer.hpp"

namespace shamble::render {

/// Draws every character of a frame into the G-buffer, each by the tier that suits it.
class CrowdRenderer {
public:
    CrowdRenderer(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& timer);

    /// Adds to what has been rasterised through the bound view, and fills in the G-buffer's depth.
    void draw(const Frame& frame, const GBuffer& g_buffer);

    TierLists& lists() { return lists_; }

private:
    void draw_meshes() const;
    void draw_quads() const;
    void draw_splats(glm::ivec2 size);
    void resolve(const GBuffer& g_buffer) const;

    gpu::PassTimer& timer_;
    Cast cast_;
    TierLists lists_;
    Splat splat_;
    gpu::RasterProgram mesh_{shaders::source, "render/crowd/mesh"};
    gpu::RasterProgram quad_{shaders::source, "render/crowd/quad"};
    gpu::ComputeProgram resolve_{shaders::source, "render/crowd/resolve.comp"};
    gpu::VertexArray quad_vertices_{"quads"};
    gpu::Buffer<glm::uvec2> splats_;
};

}  // namespace shamble::render
