#include "render/resolve.hpp"

#include "shaders/shared/view.h"

namespace shamble::render {

void Resolve::run(const GBuffer& g_buffer, glm::vec2 level_size) const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    g_buffer.bind_images();
    g_buffer.splats.bind_storage(glsl::splats_binding);
    glProgramUniform2f(resolve_.name(), 0, level_size.x, level_size.y);
    const glm::ivec2 size = g_buffer.depth.size();
    resolve_.dispatch_area({(size.x + glsl::tile_side - 1) / glsl::tile_side, size.y});
}

}  // namespace shamble::render
