#pragma once

#include <optional>

#include "render/buffer_texture.hpp"
#include "render/crowd/crowd_renderer.hpp"
#include "shaders/shared/lighting.h"
#include "shaders/shared/view.h"

namespace shamble::render {

/// The moon's view of the ground in front of the camera. It has none when the camera is too high for
/// characters' shadows to be seen.
std::optional<Camera> moon_camera(const Camera& camera, glm::vec3 to_moon, int side);

/// The same from straight above, and of less ground.
std::optional<Camera> overhead_camera(const Camera& camera, int side);

Camera torch_camera(const Light& torch);

/// The depths of the characters that a light sees.
class ShadowMap {
public:
    explicit ShadowMap(CullView light) : light_(light) {}

    /// Without a camera or a side, it is empty.
    void draw(const std::optional<Camera>& camera, int side, const Frame& frame, CrowdRenderer& crowd);

    const glsl::ShadowMap& description() const { return description_; }
    void bind(GLuint unit) const { texels_.bind(unit, depths_); }

private:
    CullView light_;
    gpu::Buffer<glsl::View> view_{"shadow view", 1};
    gpu::Buffer<std::uint32_t> depths_{"shadow map", 1};
    BufferTexture texels_{GL_R32UI, sizeof(std::uint32_t)};
    glsl::ShadowMap description_{};
};

}  // namespace shamble::render
