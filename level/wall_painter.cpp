#include "level/wall_painter.hpp"

#include <algorithm>
#include <array>

#include "content/polygon.hpp"
#include "core/geometry.hpp"

namespace shamble {
namespace {

/// Starting a run of cells takes about as long as filling this many.
constexpr std::uint64_t work_of_a_run = 128;
constexpr std::uint64_t work_of_a_finish = 16;

}  // namespace

void WallPainter::box(glm::dvec2 low, glm::dvec2 high, std::uint8_t steps) {
    const glm::dvec2 widening = glm::max(double{level_.cell_size} - (high - low), 0.0) / 2.0;
    low -= widening;
    high += widening;
    const int begin = first_cell_from(level_.grid(), 0, low.x);
    const int end = first_cell_from(level_.grid(), 0, high.x);
    const int end_row = first_cell_from(level_.grid(), 1, high.y);
    for (int row = first_cell_from(level_.grid(), 1, low.y); row < end_row; ++row) {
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
    for (const auto& [from, to] : sides_of_polygon(corners)) {
        if (from.x != to.x && from.y != to.y) {
            level_.outlines.push_back({from, to});
        }
    }
    scan_polygon(level_.grid(), corners, [&](int row, int begin, int end) { fill(row, begin, end, steps); });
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
