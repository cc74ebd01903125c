#include "level/story/doorway.hpp"

#include <algorithm>
#include <cmath>

namespace shamble {

Doorway::Doorway(const Door& door, const CellGrid& grid)
    : WallGap{direction_of_degrees(90.0F * std::floor(door.heading / 90.0F + 0.5F))} {
    const int cells_wide = std::max(1, static_cast<int>(std::lround(Door::width / grid.cell_size)));
    const glm::ivec2 size = through.x != 0 ? glm::ivec2(1, cells_wide) : glm::ivec2(cells_wide, 1);
    // A door on the line between two cells takes the lower, as a wall drawn along that line does.
    constexpr float tolerance = 1e-3F;
    const glm::ivec2 first =
        glm::ceil(door.position / grid.cell_size - 0.5F * glm::vec2(size + 1) - tolerance);
    centre = (glm::vec2(first) + 0.5F * glm::vec2(size)) * grid.cell_size;
    first_cell = glm::clamp(first, glm::ivec2(0), grid.cells);
    cells = glm::clamp(first + size, glm::ivec2(0), grid.cells) - first_cell;
}

}  // namespace shamble
