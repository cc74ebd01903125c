#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>

namespace shamble {

inline constexpr float pi = 3.14159265358979F;

/// An axis-aligned box in N dimensions. It starts empty.
template <int N>
struct Bounds {
    using Point = glm::vec<N, float>;

    Point low{std::numeric_limits<float>::max()};
    Point high{std::numeric_limits<float>::lowest()};

    void include(Point point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    bool empty() const { return glm::any(glm::greaterThan(low, high)); }
    Point centre() const { return 0.5F * (low + high); }
    Point size() const { return high - low; }
    bool operator==(const Bounds&) const = default;
};

using Rectangle = Bounds<2>;
using Box = Bounds<3>;

/// A straight line between two points of the ground.
struct Segment {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};

    glm::vec2 way() const { return glm::normalize(to - from); }
    glm::vec2 nearest_to(glm::vec2 point) const {
        const glm::vec2 run = to - from;
        return from + run * glm::clamp(glm::dot(point - from, run) / glm::dot(run, run), 0.0F, 1.0F);
    }
    float distance_to(glm::vec2 point) const { return glm::distance(point, nearest_to(point)); }
    bool operator==(const Segment&) const = default;
};

/// The space a camera sees.
struct Frustum {
    /// Unit normals point inwards: a point p is inside where dot(plane, vec4(p, 1)) >= 0 for all.
    std::array<glm::vec4, 5> planes{};

    /// The four sides and the near plane of a projection with reversed depth and no far plane.
    static Frustum of(const glm::mat4& clip_from_world);

    /// False only if none of the box is inside.
    bool may_see(const Box& box) const;
};

}  // namespace shamble
