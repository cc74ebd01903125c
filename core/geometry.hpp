#pragma once

#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <limits>

namespace shamble {

inline constexpr float pi = 3.14159265358979F;

/// A quarter turn anticlockwise.
template <typename Number>
glm::vec<2, Number> left_of(glm::vec<2, Number> direction) {
    return {-direction.y, direction.x};
}

inline glm::vec2 right_of(glm::vec2 direction) {
    return {direction.y, -direction.x};
}

/// Positive if `other` points to the left of `one`.
inline float cross_of(glm::vec2 one, glm::vec2 other) {
    return one.x * other.y - one.y * other.x;
}

/// The vector at unit length; zero stays zero.
inline glm::vec2 unit(glm::vec2 vector) {
    const float length = glm::length(vector);
    return length > 0.0F ? vector / length : vector;
}

/// Turned about the origin, as +X turns into a unit vector.
template <typename Number>
glm::vec<2, Number> turned_by(glm::vec<2, Number> point, glm::vec<2, Number> direction) {
    return point.x * direction + point.y * left_of(direction);
}

// These two are for what is drawn or heard: the C library's results differ among platforms. The rules have
// core/exact_maths.hpp.

inline glm::vec2 direction_of_radians(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

inline float angle_of(glm::vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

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
    void include_all(const Bounds& other) {
        if (!other.empty()) {
            include(other.low);
            include(other.high);
        }
    }
    Point nearest_to(Point point) const { return glm::clamp(point, low, high); }
    /// Its sides count as inside.
    bool contains(Point point) const { return nearest_to(point) == point; }
    bool encloses(const Bounds& other) const {
        return glm::all(glm::lessThanEqual(low, other.low)) && glm::all(glm::lessThanEqual(other.high, high));
    }
    bool empty() const { return glm::any(glm::greaterThan(low, high)); }
    Point centre() const { return 0.5F * (low + high); }
    Point size() const { return high - low; }
    bool operator==(const Bounds&) const = default;
};

using Rectangle = Bounds<2>;
using Box = Bounds<3>;

/// On every side.
inline Rectangle grown(const Rectangle& box, float metres) {
    return {box.low - metres, box.high + metres};
}

/// A straight line between two points of the ground.
struct Segment {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};

    glm::vec2 way() const { return glm::normalize(to - from); }
    glm::vec2 nearest_to(glm::vec2 point) const {
        const glm::vec2 run = to - from;
        const float square = glm::dot(run, run);
        return square > 0.0F ? from + run * glm::clamp(glm::dot(point - from, run) / square, 0.0F, 1.0F)
                             : from;
    }
    float distance_to(glm::vec2 point) const { return glm::distance(point, nearest_to(point)); }
    /// Zero where they cross.
    float gap_to(const Segment& other) const;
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
