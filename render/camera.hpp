#pragma once

#include <glm/glm.hpp>

#include "core/geometry.hpp"

namespace shamble::render {

/// A perspective camera.
struct Camera {
    glm::vec3 eye{0.0F};
    glm::vec3 forward{1.0F, 0.0F, 0.0F};  ///< of unit length
    glm::vec3 up{0.0F, 0.0F, 1.0F};       ///< of unit length, square to forward
    float field_of_view = 0.96F;          ///< radians, from bottom to top
    float near_depth = 0.05F;             ///< metres
    float far_depth = 1e6F;               ///< metres: characters and lights beyond it are culled

    /// Looks at `target` from `phi` radians off the vertical and `theta` anticlockwise from +X. From
    /// straight above, the top of the picture points away from theta.
    static Camera orbiting(glm::vec3 target, float phi, float theta, float distance);

    /// An orbiting camera just far enough from the box's centre to see all of it.
    static Camera framing(const Box& box, float phi, float theta, float aspect);

    glm::vec3 right() const { return glm::cross(forward, up); }

    /// From world axes with their origin at the eye, to clip space with reversed depth from 0 to 1.
    glm::mat4 clip_from_relative(float aspect) const;
};

}  // namespace shamble::render
