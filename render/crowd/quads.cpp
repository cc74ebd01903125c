#include "render/crowd/quads.hpp"

#include <algorithm>
#include <cstddef>

#include "shaders/shared/view.h"

namespace shamble::render {

std::uint32_t Quads::room_in(glm::ivec2 picture_size) {
    constexpr int pixels_a_quad = 96;
    return std::clamp<std::uint32_t>(picture_size.x * picture_size.y / pixels_a_quad, 4096,
                                     32 * glsl::most_strip_words);
}

void Quads::rasterise(const TierLists& lists) {
    if (!raster_) {
        raster_.emplace(shaders::source, "render/crowd/quad");
    }
    raster_->use();
    no_vertices_.bind();
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lists.plan().name());
    glDrawArraysIndirect(GL_TRIANGLES, reinterpret_cast<const void*>(offsetof(glsl::DrawPlan, quad_draw)));
}

void Quads::bin(const TierLists& lists, glm::ivec2 picture_size, const gpu::Defines& shading) {
    constexpr std::size_t bucket_bytes = glsl::depth_buckets * sizeof(std::uint32_t);
    const std::uint32_t room = room_in(picture_size);
    if (const std::size_t bytes = bucket_bytes + std::size_t{room} * glsl::traced_quad_bytes;
        traced_.size() != bytes) {
        traced_ = {"traced quads", bytes};
    }
    strips_.reset(picture_size, room);
    traced_.fill(0, 0, bucket_bytes);
    bind();
    rank_.with(shading).dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, traced_quad_groups));
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    bin_.with(shading).dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, traced_quad_groups));
    strips_.list_tiles(glsl::tiles_to_trace);
}

void Quads::trace(const GBuffer& g_buffer, const gpu::Defines& shading) {
    g_buffer.bind_images();
    g_buffer.splats.bind_storage(glsl::splats_binding);
    g_buffer.tiles.run(trace_.with(shading), glsl::tiles_to_trace);
}

}  // namespace shamble::render
