// Angles for the rules, which may not use the C library's trigonometry: it differs among platforms.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "core/geometry.hpp"

namespace shamble::rules {

/// 65,536ths of a turn, anticlockwise from +X.
using Heading = std::uint16_t;
inline constexpr Heading quarter_turn = 16384;

/// A unit vector.
glm::vec2 direction_of(Heading heading);
/// 0 for the zero vector.
Heading heading_of(glm::vec2 direction);

/// The middle of one of sim::Press's octants.
inline glm::vec2 octant_direction(std::size_t octant) {
    return direction_of(static_cast<Heading>(octant * quarter_turn / 2));
}

/// The shorter way round, positive anticlockwise.
constexpr int turn_between(Heading from, Heading to) {
    return static_cast<std::int16_t>(to - from);
}

constexpr float radians_of(int heading) {
    return static_cast<float>(heading) * (0.5F * pi / quarter_turn);
}

constexpr Heading heading_of_radians(float radians) {
    return static_cast<Heading>(static_cast<std::int64_t>(radians * (quarter_turn / (0.5F * pi))));
}

}  // namespace shamble::rules
