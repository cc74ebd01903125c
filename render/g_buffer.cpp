#include "render/g_buffer.hpp"

#include <array>

#include "core/error.hpp"
#include "core/file.hpp"
#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

gpu::Buffer<glm::uvec2> empty_splats(glm::ivec2 size) {
    const auto pixels = static_cast<std::size_t>(size.x) * size.y;
    if (pixels * sizeof(glm::uvec2) > gpu::device().largest_storage_block) {
        throw DeviceError("a picture of {}x{} needs a buffer of {} MiB, and this GPU's limit is {} MiB",
                          size.x, size.y, pixels * sizeof(glm::uvec2) / mebibyte,
                          gpu::device().largest_storage_block / mebibyte);
    }
    gpu::Buffer<glm::uvec2> splats("splats", pixels);
    splats.fill(~0U);
    return splats;
}

}  // namespace

GBuffer::GBuffer(glm::ivec2 size)
    : splats(empty_splats(size)),
      surfaces("surfaces", {.format = GL_RG32UI, .size = size}),
      raster_depth("raster depth", {.format = GL_DEPTH_COMPONENT32F, .size = size}),
      depth("depth", {.format = GL_R32F, .size = size}),
      framebuffer("G-buffer", {&surfaces}, &raster_depth),
      tiles(size) {}

void GBuffer::begin() const {
    tiles.reset();
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
    framebuffer.bind();
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glEnable(GL_CULL_FACE);
    constexpr std::array<GLuint, 4> nothing{};
    constexpr GLfloat infinitely_far = 0.0F;
    glClearBufferuiv(GL_COLOR, 0, nothing.data());
    glClearBufferfv(GL_DEPTH, 0, &infinitely_far);
}

void GBuffer::bind_images() const {
    surfaces.bind_image(glsl::surface_image, GL_READ_WRITE);
    depth.bind_image(glsl::depth_image, GL_READ_WRITE);
    raster_depth.bind_sampler(glsl::raster_depth_unit);
}

}  // namespace shamble::render
