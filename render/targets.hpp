#pragma once

#include <array>
#include <optional>

#include "render/g_buffer.hpp"

namespace shamble::render {

/// The textures that a frame passes through. All but the picture have the size that is drawn.
struct Targets {
    Targets(glm::ivec2 drawn_size, glm::ivec2 picture_size);

    GBuffer g_buffer;
    gpu::Texture radiance;  ///< linear light, with premultiplied alpha
    gpu::Framebuffer radiance_framebuffer;
    std::array<gpu::Texture, 5> bloom;  ///< from a quarter of the width down
    gpu::Texture toned;
    std::optional<gpu::Texture> small_picture;  ///< unless the picture has the size that is drawn
    gpu::Framebuffer small_framebuffer;
    gpu::Texture picture;
    gpu::Framebuffer picture_framebuffer;
};

}  // namespace shamble::render
