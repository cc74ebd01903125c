#include "render/crowd/quads.hpp"

#include <cstddef>

namespace shamble::render {

void Quads::rasterise(const TierLists& lists) const {
    raster_.use();
    no_vertices_.bind();
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lists.plan().name());
    glDrawArraysIndirect(GL_TRIANGLES, reinterpret_cast<const void*>(offsetof(glsl::DrawPlan, quad_draw)));
}

void Quads::bin(const TierLists& lists, glm::ivec2 picture_size) {
    const glm::ivec2 tiles = (picture_size + glsl::tile_side - 1) / glsl::tile_side;
    if (const std::size_t words = glsl::depth_buckets + traced_.size() / 32 * (tiles.x + tiles.y);
        strips_.size() != words) {
        strips_ = {"quad strips", words};
    }
    strips_.fill(0);
    traced_.bind_storage(glsl::traced_quads_binding);
    strips_.bind_storage(glsl::quad_strips_binding);
    rank_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, traced_quad_groups));
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    bin_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, traced_quad_groups));
}

}  // namespace shamble::render
