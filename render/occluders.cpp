#include "render/occluders.hpp"

#include "shaders/shared/view.h"

namespace shamble::render {

void Occluders::build(const gpu::Texture& raster_depth) {
    // Padded so that every level is exactly half of the one before. The padding hides everything.
    constexpr int coarsest_texel = glsl::occluder_texel << (glsl::occluder_levels - 1);
    const glm::ivec2 size = ((raster_depth.size() + coarsest_texel - 1) / coarsest_texel)
                            << (glsl::occluder_levels - 1);
    const glm::ivec2 in_use = (raster_depth.size() + glsl::occluder_texel - 1) / glsl::occluder_texel;
    if (in_use_ != in_use) {
        in_use_ = in_use;
        pyramid_ =
            gpu::Texture("occluders", {.format = GL_R32F, .size = size, .levels = glsl::occluder_levels});
        pyramid_.write(std::vector(static_cast<std::size_t>(size.x) * size.y, 1.0F));
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    raster_depth.bind_sampler(glsl::raster_depth_unit);
    pyramid_.bind_image(glsl::output_image, GL_WRITE_ONLY);
    finest_.dispatch_area(in_use);
    for (int level = 1; level < glsl::occluder_levels; ++level) {
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        glBindImageTexture(glsl::depth_image, pyramid_.name(), level - 1, GL_FALSE, 0, GL_READ_ONLY, GL_R32F);
        glBindImageTexture(glsl::output_image, pyramid_.name(), level, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32F);
        coarser_.dispatch_area(size >> level);
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    pyramid_.bind_sampler(glsl::occluders_unit);
}

}  // namespace shamble::render
