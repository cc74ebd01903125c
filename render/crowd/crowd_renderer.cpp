#include "render/crowd/crowd_renderer.hpp"

#include <cstddef>

namespace shamble::render {

CrowdRenderer::CrowdRenderer(std::span<const Character> characters, const Wardrobe& wardrobe,
                             gpu::PassTimer& timer)
    : timer_(timer), cast_(characters, wardrobe) {}

void CrowdRenderer::bind(const Frame& frame) {
    cast_.bind();
    lists_.bind_sources(frame);
}

void CrowdRenderer::draw(const Frame& frame, const GBuffer& g_buffer, bool behind_walls) {
    CrowdSettings settings = frame.quality.crowd;
    settings.occlusion_culling = settings.occlusion_culling && behind_walls && !frame.overlays.frozen_camera;
    if (settings.occlusion_culling) {
        const gpu::Pass pass(timer_, "occluders");
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        occluders_.build(g_buffer.raster_depth);
    }
    {
        const gpu::Pass pass(timer_, "cull");
        lists_.build(frame, settings);
    }
    g_buffer.framebuffer.bind();
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lists_.plan().name());
    draw_meshes();
    {
        const gpu::Pass pass(timer_, "quads");
        quads_.rasterise(lists_);
        quads_.bin(lists_, g_buffer.depth.size());
    }
    draw_splats(g_buffer.depth.size());
    resolve_.run(g_buffer, frame.channel, timer_);
}

void CrowdRenderer::draw_depths(const Frame& frame, const gpu::RawBuffer& depths) {
    lists_.build(frame, {.draw = CrowdDraw::splat, .occlusion_culling = false});
    depths.fill(~0U);
    depths.bind_storage(glsl::splats_binding);
    depth_splat_.draw(lists_);
}

void CrowdRenderer::draw_meshes() const {
    const gpu::Pass pass(timer_, "meshes");
    mesh_.use();
    for (std::size_t character = 0; character < cast_.size(); ++character) {
        // Even an empty draw takes time. An actor always has the finest mesh, and most models go unused.
        const std::size_t levels = cast_.is_worn(character)      ? glsl::mesh_levels
                                   : lists_.has_actor(character) ? 1
                                                                 : 0;
        if (levels > 0) {
            cast_.bind_mesh(character);
        }
        for (std::size_t level = 0; level < levels; ++level) {
            const std::size_t draw = character * glsl::mesh_levels + level;
            const std::size_t offset = offsetof(glsl::DrawPlan, mesh_draws) + draw * sizeof(glsl::MeshDraw);
            glUniform1ui(0, static_cast<GLuint>(draw));
            glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, reinterpret_cast<const void*>(offset));
        }
    }
}

void CrowdRenderer::draw_splats(glm::ivec2 size) {
    const gpu::Pass pass(timer_, "splats");
    if (const auto pixels = static_cast<std::size_t>(size.x) * size.y; splats_.size() != pixels) {
        splats_ = gpu::Buffer<glm::uvec2>("splats", pixels);
        splats_.fill(~0U);  // From here on, the resolve empties it.
    }
    splats_.bind_storage(glsl::splats_binding);
    splat_.draw(lists_);
}

}  // namespace shamble::render
