#include "render/light/shadow_map.hpp"

#include <algorithm>
#include <cmath>

#include "render/view.hpp"

namespace shamble::render {
namespace {

constexpr float moon_map_width = 72.0F;  ///< metres, from street level
constexpr float overhead_map_width = 30.0F;
constexpr float highest_shadowed_eye = 180.0F;
constexpr float moon_distance = 2000.0F;  ///< far enough that its rays are parallel to the eye
constexpr float widest_torch_map = 2.2F;  ///< radians
constexpr float torch_clearance = 0.7F;   ///< metres: whoever holds it casts no shadow

Camera looking_along(glm::vec3 eye, glm::vec3 forward) {
    const glm::vec3 roughly_up = std::abs(forward.z) < 0.99F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
    return {.eye = eye,
            .forward = forward,
            .up = glm::normalize(roughly_up - glm::dot(roughly_up, forward) * forward)};
}

std::optional<Camera> far_off_camera(const Camera& camera, glm::vec3 to_moon, float least_width, int side) {
    if (camera.eye.z > highest_shadowed_eye || side == 0) {
        return std::nullopt;
    }
    // The width doubles in steps, and the middle moves by whole texels, so that shadows' edges don't crawl.
    const float width = least_width * std::exp2(std::ceil(std::log2(std::max(camera.eye.z / 30.0F, 1.0F))));
    const float to_ground = camera.eye.z / std::max(-camera.forward.z, 0.4F);
    const glm::vec3 focus(glm::vec2(camera.eye + camera.forward * std::max(to_ground, 0.3F * width)), 0.0F);

    Camera moon = looking_along(focus + moon_distance * to_moon, -to_moon);
    const float texel = width / static_cast<float>(side);
    // They are counted from near by, or a moving sun would sweep them over the ground.
    const glm::vec3 from_anchor = focus - width * glm::round(focus / width);
    for (const glm::vec3 axis : {moon.right(), moon.up}) {
        moon.eye -= axis * std::remainder(glm::dot(from_anchor, axis), texel);
    }
    moon.field_of_view = width / moon_distance;
    // A low sun would otherwise see a strip several times as long.
    moon.near_depth = moon_distance - 1.1F * width;
    moon.far_depth = moon_distance + 0.8F * width;
    return moon;
}

}  // namespace

std::optional<Camera> moon_camera(const Camera& camera, glm::vec3 to_moon, int side) {
    return far_off_camera(camera, to_moon, moon_map_width, side);
}

std::optional<Camera> overhead_camera(const Camera& camera, int side) {
    return far_off_camera(camera, {0.0F, 0.0F, 1.0F}, overhead_map_width, side);
}

Camera torch_camera(const Light& torch) {
    Camera camera = looking_along(torch.position, torch.direction);
    camera.field_of_view = std::min(2.3F * torch.cone, widest_torch_map);
    camera.near_depth = torch_clearance;
    camera.far_depth = torch.range;
    return camera;
}

void ShadowMap::draw(const std::optional<Camera>& camera, int side, const Frame& frame,
                     CrowdRenderer& crowd) {
    if (!camera || side == 0) {
        description_ = {};
        return;
    }
    if (const auto texels = static_cast<std::size_t>(side) * side; depths_.size() != texels) {
        depths_ = gpu::Buffer<std::uint32_t>("shadow map", texels);
    }
    const glsl::View view = view_through(*camera, glm::ivec2(side), frame);
    view_.write(view);
    view_.bind_uniform(glsl::view_binding);
    crowd.draw_depths(frame, light_, depths_);
    const float unfaded = light_ == CullView::torch ? camera->far_depth : 0.0F;
    description_ = {.eye = camera->eye - frame.camera.eye,
                    .focal_length = view.focal_length,
                    .right = view.right,
                    .side = side,
                    .up = view.up,
                    .far_depth = camera->far_depth + unfaded,
                    .forward = view.forward,
                    .near_depth = camera->near_depth - unfaded};
}

}  // namespace shamble::render
