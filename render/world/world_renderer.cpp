#include "render/world/world_renderer.hpp"

#include "render/world/clearance.hpp"

namespace shamble::render {

WorldRenderer::WorldRenderer(const Level& level, gpu::PassTimer& timer)
    : timer_(timer), clearance_("clearance", {.format = GL_R8, .size = level.cells, .filter = GL_LINEAR}) {
    WallFaces walls = wall_faces_of(level);
    chunks_ = std::move(walls.chunks);
    faces_ = gpu::Buffer<glsl::WallFace>("wall faces", walls.faces);
    clearance_.write(clearance_of(level));
    world_.write({.size = level.size(), .cell_size = level.cell_size, .height_step = wall_height_step});
}

void WorldRenderer::draw_walls(const glsl::View& view) const {
    const gpu::Pass pass(timer_, "walls");
    const Frustum frustum = Frustum::of(view.clip_from_relative);
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (const WallChunk& chunk : chunks_) {
        if (frustum.may_see({chunk.bounds.low - view.eye, chunk.bounds.high - view.eye})) {
            firsts.push_back(6 * chunk.first_face);
            counts.push_back(6 * chunk.face_count);
        }
    }
    world_.bind_uniform(glsl::world_binding);
    faces_.bind_storage(glsl::wall_faces_binding);
    vertices_.bind();
    walls_.use();
    glMultiDrawArrays(GL_TRIANGLES, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
}

void WorldRenderer::dress(const GBuffer& g_buffer) const {
    const gpu::Pass pass(timer_, "dress");
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    world_.bind_uniform(glsl::world_binding);
    clearance_.bind_sampler(glsl::clearance_unit);
    g_buffer.bind_images();
    dress_.dispatch_area(g_buffer.depth.size());
}

}  // namespace shamble::render
