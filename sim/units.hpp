// From the metres and seconds of the interface to the simulation's own units, and back.
#pragma once

#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>

#include "core/geometry.hpp"
#include "shaders/shared/sim_grid.h"
#include "shaders/shared/zombie.h"

namespace shamble::sim {

inline constexpr auto metre = static_cast<float>(glsl::units_per_metre);
inline constexpr float metre_a_second = metre / glsl::ticks_per_second;

/// Points far outside any world are drawn in, so that the difference of two positions can't overflow.
inline glm::ivec2 to_units(glm::vec2 metres) {
    return {glm::round(glm::clamp(metres, -16000.0F, 16000.0F) * metre)};
}

inline glm::vec2 to_metres(glm::ivec2 units) {
    return glm::vec2(units) / metre;
}

inline std::uint32_t to_ticks(float seconds) {
    return static_cast<std::uint32_t>(std::lround(seconds * glsl::ticks_per_second));
}

/// What the shaders' in_cells multiplies by. It is rounded down, so a cell is never smaller than asked.
inline int inverse_size(float metres) {
    return static_cast<int>(double{1 << glsl::inverse_size_bits} / metres);
}

/// The first cell and the size of a box of a grid that holds all who were in an area at the last census.
inline glm::ivec4 cells_round(const Rectangle& area, float cell_size, glm::ivec2 cells) {
    constexpr float furthest_run = 16.0F;
    const auto cell_at = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point / cell_size, glm::vec2(0.0F), glm::vec2(cells - 1)));
    };
    const glm::ivec2 first = cell_at(area.low - furthest_run);
    return {first, glm::max(cell_at(area.high + furthest_run) - first + 1, 1)};
}

/// Zero stays zero.
inline glm::vec2 unit_vector(glm::vec2 direction) {
    const double length = glm::length(glm::dvec2(direction));
    return length > 0.0 ? glm::vec2(glm::dvec2(direction) / length) : direction;
}

}  // namespace shamble::sim
