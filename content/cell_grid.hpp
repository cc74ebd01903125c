#pragma once

#include <cstddef>
#include <glm/glm.hpp>

namespace shamble {

inline constexpr float largest_world_side = 8192.0F;  ///< metres
inline constexpr int most_level_cells_a_side = 8192;
inline constexpr float smallest_cell_size = 0.05F;  ///< metres

/// Square cells, of which (0, 0) has its corner at the world's origin. Columns run east along X and rows
/// north along Y, and an array of cells goes row by row from the south.
struct CellGrid {
    glm::ivec2 cells{0};     ///< columns and rows
    float cell_size = 1.0F;  ///< metres

    glm::vec2 size() const { return glm::vec2(cells) * cell_size; }
    std::size_t cell_count() const { return static_cast<std::size_t>(cells.x) * cells.y; }
    bool contains(glm::ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < cells.x && cell.y < cells.y;
    }
    std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * cells.x + cell.x;
    }
    glm::ivec2 cell_at(glm::vec2 point) const { return {glm::floor(point / cell_size)}; }
    glm::vec2 centre_of(glm::ivec2 cell) const { return (glm::vec2(cell) + 0.5F) * cell_size; }

    /// Throws InputError unless the grid is within the limits and has `entries` cells.
    void check(std::size_t entries) const;
    bool operator==(const CellGrid&) const = default;
};

}  // namespace shamble
