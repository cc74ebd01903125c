// The sizes of a siege's ground, in metres and in a level's cells.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "level/city/blocks.hpp"

namespace shamble {

/// What follows the horde's size.
struct SiegeMeasures {
    float wall_height = 0.0F;  ///< metres, of the outer wall
    float width = 0.0F;        ///< metres, of the quarter
    float density = 0.0F;      ///< zombies a square metre, where they start

    glm::vec2 outer_size() const { return {width, 0.86F * width}; }
    glm::vec2 inner_size() const { return glm::max(0.45F * outer_size(), 28.0F); }
    int outer_gateways() const { return width < 100.0F ? 3 : width < 135.0F ? 5 : width < 190.0F ? 6 : 7; }
};

SiegeMeasures siege_measures(std::uint32_t zombies);

// Metres.
inline constexpr float outer_wall_thickness = 3.0F;
inline constexpr float inner_wall_thickness = 2.0F;
inline constexpr float inner_wall_height = 3.0F;
inline constexpr float inner_gateway_width = 4.0F;
inline constexpr float clear_round_helipad = 9.0F;

/// The cells that stand for a length: at least one. Where cells are over 2 m, all grows with them, since a
/// flight of stairs needs a cell for each step.
int cells_for(const Level& level, float metres);

/// The level's cells whose centres are in a box.
Lot cells_in(const Level& level, const Rectangle& box);
Rectangle metres_of(const Level& level, const Lot& cells);

/// Whether a cell is at the street's level and has no wall or water. It may be under a prop.
inline bool is_street(const Level& level, glm::ivec2 cell) {
    return !level.is_built(cell) && !level.is_water(cell) && level.traits_at(cell).floor == 0;
}

/// One side of a box of cells. A depth counts inwards from the box's outermost cells.
struct LineSide {
    glm::ivec2 origin{0};
    glm::ivec2 along{0};
    glm::ivec2 inwards{0};
    int length = 0;

    glm::ivec2 cell(int at, int depth) const { return origin + at * along + depth * inwards; }
    /// Each range leaves out its end.
    Lot lot(int from, int to, int from_depth, int to_depth) const;
};

/// South, east, north and west. Each runs from west to east or from south to north.
std::array<LineSide, 4> sides_of(const Lot& box);

/// The unbroken ranges from `from` to `to` in which `holds` is true, each as its first and one past its last.
std::vector<glm::ivec2> runs_where(int from, int to, const auto& holds) {
    std::vector<glm::ivec2> runs;
    for (int at = from; at < to; ++at) {
        if (holds(at)) {
            if (runs.empty() || runs.back().y != at) {
                runs.emplace_back(at);
            }
            ++runs.back().y;
        }
    }
    return runs;
}

}  // namespace shamble
