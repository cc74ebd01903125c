#include "render/crowd/occluders.hpp"

#include "shaders/shared/crowd_draw.h"

namespace shamble::render {

void Occluders::build(const gpu::Texture& raster_depth) {
    // Padded so that every level is exactly half of the one before.
    constexpr int coarsest_texel = glsl::occluder_texel << (glsl::occluder_levels - 1);
    const glm::ivec2 size = ((raster_depth.size() + coarsest_texel - 1) / coarsest_texel)
                            << (glsl::occluder_levels - 1);
    if (pyramid_.size() != size) {
        pyramid_ =
            gpu::Texture("occluders", {.format = GL_R32F, .size = size, .levels = glsl::occluder_levels});
    }
    for (int level = 0; level < glsl::occluder_levels; ++level) {
        const glm::ivec2 source_size = level == 0 ? raster_depth.size() : size >> (level - 1);
        (level == 0 ? raster_depth : pyramid_).bind_sampler(0);
        glBindImageTexture(0, pyramid_.name(), level, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32F);
        glProgramUniform1i(reduce_.name(), 0, level == 0 ? glsl::occluder_texel : 2);
        glProgramUniform1i(reduce_.name(), 1, level - 1);
        glProgramUniform2i(reduce_.name(), 2, source_size.x, source_size.y);
        reduce_.dispatch_area(size >> level);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    }
    pyramid_.bind_sampler(glsl::occluders_unit);
}

}  // namespace shamble::render
