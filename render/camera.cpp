#include "render/camera.hpp"

#include <algorithm>
#include <cmath>

#include "shaders/shared/impostor.h"

namespace shamble::render {

Camera Camera::orbiting(glm::vec3 target, float phi, float theta, float distance) {
    const glsl::ViewAxes axes = glsl::view_axes({phi, theta});
    return {.eye = target + distance * axes.to_eye, .forward = -axes.to_eye, .up = axes.up};
}

Camera Camera::framing(const Box& box, float phi, float theta, float aspect) {
    const Camera aimed = orbiting(box.centre(), phi, theta, 0.0F);
    const float slope = std::tan(0.5F * aimed.field_of_view);
    float distance = 0.0F;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = (glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5F) * box.size();
        const float depth_needed = std::max(std::abs(glm::dot(point, aimed.right())) / (slope * aspect),
                                            std::abs(glm::dot(point, aimed.up)) / slope);
        distance = std::max(distance, depth_needed - glm::dot(point, aimed.forward));
    }
    return orbiting(box.centre(), phi, theta, distance);
}

glm::mat4 Camera::clip_from_relative(float aspect) const {
    const float zoom = 1.0F / std::tan(0.5F * field_of_view);
    return glm::transpose(glm::mat4(glm::vec4(right() * zoom / aspect, 0.0F), glm::vec4(up * zoom, 0.0F),
                                    glm::vec4(0.0F, 0.0F, 0.0F, near_depth), glm::vec4(forward, 0.0F)));
}

}  // namespace shamble::render
