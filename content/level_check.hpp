#pragma once

#include <algorithm>

#include "content/level_defaults.hpp"
#include "core/error.hpp"

namespace shamble {

/// For a level that a program filled in itself. Throws InputError unless its cells are within the limits and
/// each has its entry in `walls`.
inline void check_cells(const Level& level) {
    const bool sized = level.cells.x > 0 && level.cells.y > 0 && level.cell_size >= smallest_cell_size &&
                       std::max(level.size().x, level.size().y) <= largest_world_side &&
                       std::max(level.cells.x, level.cells.y) <= most_level_cells_a_side;
    if (!sized || level.walls.size() != static_cast<std::size_t>(level.cells.x) * level.cells.y) {
        throw InputError("{}: a level can't be {} by {} cells of {} m with {} wall entries", level.name,
                         level.cells.x, level.cells.y, level.cell_size, level.walls.size());
    }
}

}  // namespace shamble
