#include "render/targets.hpp"

namespace shamble::render {

Targets::Targets(glm::ivec2 drawn_size, glm::ivec2 picture_size)
    : g_buffer(drawn_size),
      radiance("radiance", {.format = GL_RGBA16F, .size = drawn_size, .filter = GL_LINEAR}),
      radiance_framebuffer("radiance", {&radiance}),
      toned("toned", {.size = drawn_size, .filter = GL_LINEAR}),
      picture("picture", {.size = picture_size}),
      picture_framebuffer("picture", {&picture}) {
    if (drawn_size != picture_size) {
        small_picture.emplace("small picture", gpu::TextureDefinition{.size = drawn_size});
        small_framebuffer = gpu::Framebuffer("small picture", {&*small_picture});
    }
    glm::ivec2 size = drawn_size / 2;
    for (gpu::Texture& level : bloom) {
        size = glm::max(size / 2, 1);
        level = gpu::Texture("bloom", {.format = GL_RGBA16F, .size = size, .filter = GL_LINEAR});
    }
}

}  // namespace shamble::render
