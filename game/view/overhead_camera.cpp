#include "game/view/overhead_camera.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/camera_rig.hpp"

namespace shamble::view {
namespace {

/// Metres, radians and seconds.
struct OverheadTuning {
    float phi = 0.55F;  ///< from the vertical
    float field_of_view = 0.85F;
    float glide = 0.45F;
    float nearest = 18.0F;
    float farthest = 1.3F;  ///< times the level's longer side
    float zoom_a_notch = 0.18F;
    float zoom_seconds = 0.08F;
    float over_roofs = 3.0F;
};
constexpr OverheadTuning overhead;

}  // namespace

void OverheadCamera::rise(glm::vec2 point, float yaw) {
    is_up_ = true;
    focus_ = point;
    yaw_ = 0.5F * pi * std::round(yaw / (0.5F * pi));
}

void OverheadCamera::steer(const input::OverheadInput& input, const Level& level) {
    const glm::vec2 ahead = direction_of_radians(yaw_);
    const float picture = 2.0F * distance_ * std::tan(0.5F * overhead.field_of_view);
    focus_ += picture * (input.pan.x * right_of(ahead) + input.pan.y / std::cos(overhead.phi) * ahead);
    focus_ = glm::clamp(focus_, glm::vec2(0.0F), level.size());
    yaw_ += input.turn;
    wanted_distance_ =
        std::clamp(wanted_distance_ * std::exp(-overhead.zoom_a_notch * input.zoom), overhead.nearest,
                   overhead.nearest + overhead.farthest * std::max(level.size().x, level.size().y));
}

render::Camera OverheadCamera::above(const render::Camera& on_foot, const Terrain& terrain, float seconds) {
    lift_ = std::clamp(lift_ + (is_up_ ? seconds : -seconds) / overhead.glide, 0.0F, 1.0F);
    if (lift_ == 0.0F) {
        return on_foot;
    }
    distance_ = eased(distance_, wanted_distance_, seconds, overhead.zoom_seconds);
    render::Camera high = render::Camera::orbiting({focus_, 0.0F}, overhead.phi, yaw_ + pi, distance_);
    const Cell below = terrain.at(terrain.cell_at(high.eye));
    high.eye.z = std::max(
        high.eye.z, wall_height_step * static_cast<float>(below.floor + below.wall) + overhead.over_roofs);

    const float share = glm::smoothstep(0.0F, 1.0F, lift_);
    const glm::vec3 eye = glm::mix(on_foot.eye, high.eye, share);
    render::Camera camera = looking_at(glm::vec3(0.0F), glm::mix(on_foot.forward, high.forward, share));
    camera.eye = eye;
    camera.field_of_view = glm::mix(on_foot.field_of_view, overhead.field_of_view, share);
    return camera;
}

glm::vec2 ground_at(const rules::Collider& collider, const render::Camera& camera, glm::vec2 place) {
    constexpr float shallowest = 0.01F;
    constexpr float inside = 0.02F;  // metres into what it meets
    const glm::vec2 aside = 2.0F * std::tan(0.5F * camera.field_of_view) * place;
    glm::vec3 ray = glm::normalize(camera.forward + aside.x * camera.right() + aside.y * camera.up);
    ray.z = std::min(ray.z, -shallowest);
    const float to_street = std::max(camera.eye.z, 0.0F) / -ray.z;

    // The collider traces only within the level, and the eye may be outside.
    const glm::vec2 size = collider.level().size();
    float entry = 0.0F;
    for (int axis = 0; axis < 2; ++axis) {
        const float gap = std::clamp(camera.eye[axis], inside, size[axis] - inside) - camera.eye[axis];
        entry = gap * ray[axis] > 0.0F ? std::max(entry, gap / ray[axis]) : entry;
    }
    const float met = entry + collider.wall_distance(camera.eye + entry * ray, ray, to_street - entry);
    const glm::vec2 point = camera.eye + (met + inside) * ray;
    const bool is_met = met < to_street - inside && Rectangle{glm::vec2(0.0F), size}.contains(point);
    return is_met ? point : glm::vec2(camera.eye + to_street * ray);
}

}  // namespace shamble::view
