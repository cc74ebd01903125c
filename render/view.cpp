#include "render/view.hpp"

#include <algorithm>
#include <cmath>

#include "shaders/shared/zombie.h"

namespace shamble::render {

glsl::View view_through(const Camera& camera, glm::ivec2 size) {
    // Fixed point reaches 32 km, and a zombie's offset from the eye must fit it too.
    constexpr float farthest_eye = 24000.0F;
    const glm::vec2 ground_eye = glm::clamp(glm::vec2(camera.eye), -farthest_eye, farthest_eye);
    glsl::View view{.clip_from_relative =
                        camera.clip_from_relative(static_cast<float>(size.x) / static_cast<float>(size.y)),
                    .right = camera.right(),
                    .focal_length = 0.5F * static_cast<float>(size.y) / std::tan(0.5F * camera.field_of_view),
                    .up = camera.up,
                    .near_depth = camera.near_depth,
                    .forward = camera.forward,
                    .eye = camera.eye,
                    .tick_blend = 1.0F,
                    .eye_units = ground_eye * static_cast<float>(glsl::units_per_metre),
                    .size = size};
    std::ranges::copy(Frustum::of(view.clip_from_relative).planes, view.frustum);
    return view;
}

}  // namespace shamble::render
