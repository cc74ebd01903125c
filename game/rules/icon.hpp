// Icons as data, so that a table's row can hold one. They fill a square from -1 to 1, with y down.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <initializer_list>

namespace shamble::rules {

struct IconStroke {
    enum class Shape : std::uint8_t { none, line, disc, arc, polygon };

    Shape shape = Shape::none;
    std::array<glm::vec2, 8> points{};
    std::size_t point_count = 0;
    float size = 0.0F;      ///< a line's width, or a radius
    glm::vec2 sweep{0.0F};  ///< where an arc starts and ends, in half turns clockwise from the right
};

struct Icon {
    std::array<IconStroke, 6> strokes{};
    int copies = 1;  ///< turned evenly round the centre
};

namespace stroke {

constexpr IconStroke line(glm::vec2 from, glm::vec2 to, float width) {
    return {IconStroke::Shape::line, {from, to}, 2, width};
}

constexpr IconStroke disc(glm::vec2 centre, float radius) {
    return {IconStroke::Shape::disc, {centre}, 1, radius};
}

constexpr IconStroke arc(glm::vec2 centre, float radius, float from, float to) {
    return {IconStroke::Shape::arc, {centre}, 1, radius, {from, to}};
}

/// Convex, and clockwise.
constexpr IconStroke polygon(std::initializer_list<glm::vec2> corners) {
    IconStroke made{.shape = IconStroke::Shape::polygon, .point_count = corners.size()};
    std::ranges::copy(corners, made.points.begin());
    return made;
}

}  // namespace stroke
}  // namespace shamble::rules
