#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace shamble {

inline constexpr float largest_world_side = 8192.0F;  ///< metres
inline constexpr int most_level_cells_a_side = 8192;
inline constexpr float wall_height_step = 0.25F;  ///< metres

/// The ground as a grid of square cells, each open or a wall. Cell (0, 0) has its corner at the world's
/// origin; columns run east along X and rows north along Y. Outside the grid is wall.
struct Level {
    std::string name;
    glm::ivec2 cells{0};     ///< columns and rows
    float cell_size = 1.0F;  ///< metres
    /// Row by row from the south: 0 for open ground, otherwise the wall's height in wall_height_steps.
    std::vector<std::uint8_t> walls;
    glm::vec2 player_start{0.0F};
    /// Zombies appear on the open ground within these from which the player's start can be reached.
    std::vector<Rectangle> spawn_areas;

    glm::vec2 size() const { return glm::vec2(cells) * cell_size; }
    bool contains(glm::ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < cells.x && cell.y < cells.y;
    }
    std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * cells.x + cell.x;
    }
    bool is_wall(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] != 0; }
    glm::ivec2 cell_at(glm::vec2 point) const { return {glm::floor(point / cell_size)}; }
    glm::vec2 centre_of(glm::ivec2 cell) const { return (glm::vec2(cell) + 0.5F) * cell_size; }

    /// For a message: that any point at all is outside the level or in a wall. Nothing on open ground.
    std::optional<std::string> why_not_open(glm::vec2 point) const;
    bool operator==(const Level&) const = default;
};

}  // namespace shamble
