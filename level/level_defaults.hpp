#pragma once

#include <optional>
#include <string_view>

#include "level/level.hpp"

/// What every reader of levels fills in where its file is silent.
namespace shamble {

inline constexpr float largest_cell_size = 64.0F;  ///< metres
inline constexpr float tallest_wall = 255 * wall_height_step;

/// A height as Level::walls stores it. However low, a wall stays a wall.
std::uint8_t wall_steps(float metres);

/// Open ground of the given size. Throws an InputError that starts with `place` if it is past the limits.
Level open_level(glm::dvec2 cells, float cell_size, std::string_view place);

/// Gives each connected block of wall a height: that of a building, or of a plain wall if it is thin.
void invent_wall_heights(Level& level);

/// Starts the player at `start`, which is on open ground, or else in a roomy spot near the middle of the
/// largest open region. A level without spawn areas gets one that covers the player's region. Throws an
/// InputError that starts with `name` if there is no open ground.
void place_player_and_spawns(Level& level, std::optional<glm::vec2> start, std::string_view name);

}  // namespace shamble
