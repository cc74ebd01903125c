// Polygons by the even-odd rule. One with holes or several parts goes to each further ring and comes back
// along the same line.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "content/cell_grid.hpp"

namespace shamble {

using PolygonSide = std::array<glm::dvec2, 2>;

bool polygon_holds(std::span<const glm::dvec2> corners, glm::dvec2 point);

/// In their order, without the lines that lead to a ring and back.
std::vector<PolygonSide> sides_of_polygon(std::span<const glm::dvec2> corners);

/// The first cell along an axis whose centre is at or past a coordinate, from 0 to the number of cells.
int first_cell_from(const CellGrid& grid, int axis, double metres);

/// Calls `fill` with each row, first column and end column of the cells whose centres are inside.
void scan_polygon(const CellGrid& grid, std::span<const glm::dvec2> corners,
                  const std::function<void(int, int, int)>& fill);

}  // namespace shamble
