#include "editor/scene/editor_camera.hpp"

#include <algorithm>
#include <cmath>
#include "core/geometry.hpp"

namespace shamble::editor {
namespace {

constexpr float least_span = 2.0F;
constexpr float most_span = 2.0F * largest_world_side;
constexpr float orbit_slope = 0.42F;  ///< the tangent of half the field of view
constexpr float nearest_depth = 0.1F;

float focal_length(const render::Camera& camera, const Rectangle& viewport) {
    return 0.5F * viewport.size().y / std::tan(0.5F * camera.field_of_view);
}

}  // namespace

render::Camera EditorCamera::render_camera() const {
    // From far above, through a long lens, walls hardly lean and no tower reaches the eye.
    const float distance =
        from_above ? std::max(12.0F * framing_.span, 90.0F) : 0.5F * framing_.span / orbit_slope;
    render::Camera camera = render::Camera::orbiting({framing_.target, 0.0F}, from_above ? 0.0F : phi_,
                                                     from_above ? -0.5F * pi : theta_, distance);
    camera.field_of_view = 2.0F * std::atan(0.5F * framing_.span / distance);
    return camera;
}

PickRay EditorCamera::ray_through(glm::vec2 pixel) const {
    const render::Camera seen = render_camera();
    const float focal = focal_length(seen, viewport);
    const glm::vec2 offset = (pixel - viewport.centre()) / focal;
    glm::vec3 direction = seen.forward + offset.x * seen.right() - offset.y * seen.up;
    direction.z = std::min(direction.z, -0.03F);  // The sky stands for distant ground.
    return {seen.eye, glm::normalize(direction), seen.eye.z / -direction.z / focal};
}

glm::vec2 EditorCamera::project(const render::Camera& camera, glm::vec3 point) const {
    const glm::vec3 way = point - camera.eye;
    return viewport.centre() + glm::vec2(glm::dot(way, camera.right()), -glm::dot(way, camera.up)) *
                                   focal_length(camera, viewport) / glm::dot(way, camera.forward);
}

std::optional<glm::vec2> EditorCamera::pixel_of(glm::vec3 point) const {
    const render::Camera seen = render_camera();
    return glm::dot(point - seen.eye, seen.forward) > nearest_depth ? std::optional(project(seen, point))
                                                                    : std::nullopt;
}

std::optional<std::pair<glm::vec2, glm::vec2>> EditorCamera::pixels_of(glm::vec3 from, glm::vec3 to) const {
    const render::Camera seen = render_camera();
    const float first = glm::dot(from - seen.eye, seen.forward) - nearest_depth;
    const float last = glm::dot(to - seen.eye, seen.forward) - nearest_depth;
    if (first <= 0.0F && last <= 0.0F) {
        return std::nullopt;
    }
    if (first < 0.0F || last < 0.0F) {
        (first < 0.0F ? from : to) = glm::mix(from, to, first / (first - last));
    }
    return std::pair(project(seen, from), project(seen, to));
}

void EditorCamera::shift(glm::vec2 metres) {
    goal_.reset();
    framing_.target = glm::clamp(framing_.target + metres, -largest_world_side, 2.0F * largest_world_side);
}

void EditorCamera::pan(glm::vec2 from, glm::vec2 to) {
    shift(ray_through(from).at_height(0.0F) - ray_through(to).at_height(0.0F));
}

void EditorCamera::zoom(glm::vec2 pixel, float notches) {
    const glm::vec2 held = ray_through(pixel).at_height(0.0F);
    framing_.span = std::clamp(framing_.span * std::pow(0.8F, notches), least_span, most_span);
    shift(held - ray_through(pixel).at_height(0.0F));
}

void EditorCamera::orbit(glm::vec2 pixels) {
    constexpr float radians_a_pixel = 0.006F;
    theta_ -= radians_a_pixel * pixels.x;
    phi_ = std::clamp(phi_ - radians_a_pixel * pixels.y, 0.05F, 1.45F);
}

void EditorCamera::look(glm::vec3 from, glm::vec3 at) {
    const glm::vec3 back = glm::normalize(from - at);
    from_above = false;
    theta_ = angle_of(back);
    phi_ = std::min(std::acos(back.z), 1.45F);
    const float distance = std::max(from.z, 1.0F) / std::cos(phi_);
    framing_ = {glm::vec2(from) - distance * std::sin(phi_) * direction_of_radians(theta_),
                2.0F * orbit_slope * distance};
    goal_.reset();
}

void EditorCamera::fly_to(const Rectangle& area) {
    const glm::vec2 size = area.size();
    const float span = 1.15F * std::max(size.y, size.x * viewport.size().y / viewport.size().x);
    goal_ = {area.centre(), std::clamp(span, 14.0F, most_span)};
}

void EditorCamera::advance(float seconds) {
    if (!goal_) {
        return;
    }
    const float share = 1.0F - std::exp(-14.0F * seconds);
    framing_.target = glm::mix(framing_.target, goal_->target, share);
    framing_.span *= std::pow(goal_->span / framing_.span, share);
    if (glm::distance(framing_.target, goal_->target) + std::abs(framing_.span - goal_->span) <
        2.0F * pixel()) {
        arrive();
    }
}

void EditorCamera::arrive() {
    framing_ = std::exchange(goal_, std::nullopt).value_or(framing_);
}

}  // namespace shamble::editor
