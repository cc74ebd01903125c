#include "content/polygon.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shamble {

bool polygon_holds(std::span<const glm::dvec2> corners, glm::dvec2 point) {
    bool inside = false;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::dvec2 from = corners[index > 0 ? index - 1 : corners.size() - 1] - point;
        const glm::dvec2 to = corners[index] - point;
        if ((from.y > 0.0) != (to.y > 0.0) && (from.x * to.y > from.y * to.x) == (to.y > from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

std::vector<PolygonSide> sides_of_polygon(std::span<const glm::dvec2> corners) {
    std::vector<PolygonSide> sides;
    std::vector<std::array<double, 4>> backwards;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto& [from, to] =
            sides.emplace_back(PolygonSide{corners[index], corners[(index + 1) % corners.size()]});
        backwards.push_back({to.x, to.y, from.x, from.y});
    }
    std::ranges::sort(backwards);
    std::erase_if(sides, [&backwards](const PolygonSide& side) {
        return std::ranges::binary_search(backwards, std::array{side[0].x, side[0].y, side[1].x, side[1].y});
    });
    return sides;
}

int first_cell_from(const CellGrid& grid, int axis, double metres) {
    // In cells. An edge through a row of centres then takes the same side of all, despite rounding.
    constexpr double centre_tolerance = 1e-3;
    const double cell = std::ceil(metres / grid.cell_size - 0.5 - centre_tolerance);
    return static_cast<int>(std::clamp<double>(cell, 0, grid.cells[axis]));
}

void scan_polygon(const CellGrid& grid, std::span<const glm::dvec2> corners,
                  const std::function<void(int, int, int)>& fill) {
    std::vector<std::pair<int, int>> crossings;  // The row and column at which an edge crosses.
    for (std::size_t index = 0; index < corners.size(); ++index) {
        glm::dvec2 south = corners[index];
        glm::dvec2 north = corners[(index + 1) % corners.size()];
        if (south.y > north.y) {
            std::swap(south, north);
        }
        const int end_row = first_cell_from(grid, 1, north.y);
        for (int row = first_cell_from(grid, 1, south.y); row < end_row; ++row) {
            const double along = ((row + 0.5) * grid.cell_size - south.y) / (north.y - south.y);
            const double x = south.x + (north.x - south.x) * std::clamp(along, 0.0, 1.0);
            crossings.emplace_back(row, first_cell_from(grid, 0, x));
        }
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        fill(crossings[index].first, crossings[index].second, crossings[index + 1].second);
    }
}

}  // namespace shamble
