#include "render/crowd/resolve.hpp"

#include <bit>

#include "shaders/shared/crowd_draw.h"

namespace shamble::render {

void Resolve::run(const GBuffer& g_buffer, Channel channel, gpu::PassTimer& timer) {
    {
        const gpu::Pass pass(timer, "resolve");
        const auto empty =
            std::bit_cast<glm::uvec4>(glsl::TileList{.groups = {glsl::tiles_a_dispatch_row, 0, 1}});
        const std::array lists{empty, empty};
        const glm::ivec2 tiles = (g_buffer.depth.size() + glsl::tile_side - 1) / glsl::tile_side;
        if (const std::size_t size = lists.size() + tiles.x * tiles.y; tile_lists_.size() != size) {
            tile_lists_ = {"tile lists", size};
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                        GL_BUFFER_UPDATE_BARRIER_BIT);
        tile_lists_.write(lists);
        tile_lists_.bind_storage(glsl::tile_lists_binding);
        g_buffer.bind_images();
        resolve_.dispatch_area(g_buffer.depth.size());
    }
    {
        const gpu::Pass pass(timer, "trace");
        run_on_tiles(trace_, glsl::tiles_to_trace);
    }
    const gpu::Pass pass(timer, "shade");
    glProgramUniform1i(shade_.name(), 0, channel == Channel::atlas_cell ? 1 : 0);
    run_on_tiles(shade_, glsl::tiles_to_shade);
}

void Resolve::run_on_tiles(const gpu::ComputeProgram& program, std::size_t list) const {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                    GL_COMMAND_BARRIER_BIT);
    program.dispatch_indirect(tile_lists_, list * sizeof(glsl::TileList));
}

}  // namespace shamble::render
