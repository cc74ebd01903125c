#include "core/geometry.hpp"

#include <algorithm>

namespace shamble {

float Segment::gap_to(const Segment& other) const {
    const auto parts = [](const Segment& line, const Segment& ends) {
        const glm::vec2 run = line.to - line.from;
        return cross_of(run, ends.from - line.from) * cross_of(run, ends.to - line.from) < 0.0F;
    };
    return parts(*this, other) && parts(other, *this)
               ? 0.0F
               : std::min({other.distance_to(from), other.distance_to(to), distance_to(other.from),
                           distance_to(other.to)});
}

Frustum Frustum::of(const glm::mat4& clip_from_world) {
    const glm::mat4 rows = glm::transpose(clip_from_world);
    Frustum frustum{
        {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] - rows[2]}};
    for (glm::vec4& plane : frustum.planes) {
        plane /= glm::length(glm::vec3(plane));
    }
    return frustum;
}

bool Frustum::may_see(const Box& box) const {
    return std::all_of(planes.begin(), planes.end(), [&](const glm::vec4& plane) {
        const float reach = glm::dot(glm::abs(glm::vec3(plane)), 0.5F * box.size());
        return glm::dot(plane, glm::vec4(box.centre(), 1.0F)) >= -reach;
    });
}

}  // namespace shamble
