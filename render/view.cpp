#include "render/view.hpp"

#include <algorithm>
#include <cmath>

#include "shaders/shared/zombie.h"

namespace shamble::render {

glsl::View view_through(const Camera& camera, glm::ivec2 size, const Frame& frame) {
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
                    .seconds = (static_cast<float>(frame.tick) + frame.tick_blend) / glsl::ticks_per_second,
                    .eye = camera.eye,
                    .tick_blend = frame.tick_blend,
                    .eye_units = ground_eye * static_cast<float>(glsl::units_per_metre),
                    .size = size,
                    .heap_cell_size = frame.heaps.corners != 0 ? frame.heaps.cell_size : 0.0F,
                    .tick = frame.tick};
    cull_as(camera, view);
    return view;
}

void cull_as(const Camera& camera, glsl::View& view) {
    const float aspect = static_cast<float>(view.size.x) / static_cast<float>(view.size.y);
    std::ranges::copy(Frustum::of(camera.clip_from_relative(aspect)).planes, view.frustum);
    view.frustum[5] = {-camera.forward, camera.far_depth};
    for (glm::vec4& plane : view.frustum) {
        plane.w += glm::dot(glm::vec3(plane), view.eye - camera.eye);
    }
}

}  // namespace shamble::render
