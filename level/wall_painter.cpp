#include "level/wall_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>
#include "core/geometry.hpp"

namespace shamble {
namespace {

/// Starting a run of cells takes about as long as filling this many.
constexpr std::uint64_t work_of_a_run = 128;
constexpr std::uint64_t work_of_a_finish = 16;

/// In cells. An edge through a row of centres then takes the same side of all, despite rounding.
constexpr double centre_tolerance = 1e-3;

}  // namespace

void WallPainter::box(glm::dvec2 low, glm::dvec2 high, std::uint8_t steps) {
    const glm::dvec2 widening = glm::max(double{level_.cell_size} - (high - low), 0.0) / 2.0;
    low -= widening;
    high += widening;
    const int begin = first_cell_from(low.x, level_.cells.x);
    const int end = first_cell_from(high.x, level_.cells.x);
    const int end_row = first_cell_from(high.y, level_.cells.y);
    for (int row = first_cell_from(low.y, level_.cells.y); row < end_row; ++row) {
        fill(row, begin, end, steps);
    }
}

void WallPainter::segment(glm::dvec2 from, glm::dvec2 to, double thickness, std::uint8_t steps) {
    const double length = glm::distance(from, to);
    const glm::dvec2 direction = length > 0.0 ? (to - from) / length : glm::dvec2(1.0, 0.0);
    const glm::dvec2 along = direction * std::max(thickness, double{level_.cell_size}) / 2.0;
    const glm::dvec2 across = left_of(along);
    polygon(
        std::array{from - along - across, to + along - across, to + along + across, from - along + across},
        steps);
}

void WallPainter::polygon(std::span<const glm::dvec2> corners, std::uint8_t steps) {
    std::vector<std::pair<int, int>> crossings;  // The row and column at which an edge crosses.
    for (std::size_t index = 0; index < corners.size(); ++index) {
        glm::dvec2 south = corners[index];
        glm::dvec2 north = corners[(index + 1) % corners.size()];
        if (south.x != north.x && south.y != north.y) {
            level_.outlines.push_back({south, north});
        }
        if (south.y > north.y) {
            std::swap(south, north);
        }
        const int end_row = first_cell_from(north.y, level_.cells.y);
        for (int row = first_cell_from(south.y, level_.cells.y); row < end_row; ++row) {
            const double along = ((row + 0.5) * level_.cell_size - south.y) / (north.y - south.y);
            const double x = south.x + (north.x - south.x) * std::clamp(along, 0.0, 1.0);
            crossings.emplace_back(row, first_cell_from(x, level_.cells.x));
        }
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        fill(crossings[index].first, crossings[index].second, crossings[index + 1].second, steps);
    }
}

int WallPainter::first_cell_from(double metres, int count) const {
    const double cell = std::ceil(metres / level_.cell_size - 0.5 - centre_tolerance);
    return static_cast<int>(std::clamp<double>(cell, 0, count));
}

void WallPainter::fill(int row, int begin, int end, std::uint8_t steps) {
    std::fill_n(level_.walls.data() + level_.index_of({begin, row}), end - begin, steps);
    work_ += work_of_a_run + (end - begin);
    for (int column = begin; finish_ && column < end; ++column) {
        finish_({column, row});
        work_ += work_of_a_finish;
    }
}

}  // namespace shamble
