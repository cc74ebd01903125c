#include "level/plan/walkable.hpp"

#include <algorithm>
#include <cmath>

#include "level/story/doorway.hpp"

namespace shamble {
namespace {

constexpr float body_width = 0.6F;  ///< metres

/// A level whose open cells are the south-west ones of open squares, `side` cells across.
std::vector<std::uint8_t> with_room_for_squares(const Level& level, int side) {
    std::vector<std::uint8_t> shrunk = level.walls;
    for (const Door& door : level.story->doors) {
        const Doorway doorway(door, level.grid());
        for (int row = 0; row < doorway.cells.y && doorway.cells.x > 0; ++row) {
            std::fill_n(&shrunk[level.index_of(doorway.first_cell + glm::ivec2(0, row))], doorway.cells.x, 1);
        }
    }
    std::vector<int> wide_rows(level.cells.x);  // Unbroken, from each column northwards.
    for (int row = level.cells.y - 1; row >= 0; --row) {
        for (int column = level.cells.x - 1, open_run = 0; column >= 0; --column) {
            std::uint8_t& cell = shrunk[level.index_of({column, row})];
            open_run = cell == 0 ? open_run + 1 : 0;
            wide_rows[column] = open_run >= side ? wide_rows[column] + 1 : 0;
            cell = wide_rows[column] >= side ? 0 : 1;
        }
    }
    return shrunk;
}

}  // namespace

Walkable::Walkable(const Level& level)
    : cells_(level.cells),
      cell_size_(level.cell_size),
      body_cells_(static_cast<int>(std::ceil(body_width / level.cell_size - 1e-3F))),
      regions_(level.cells, with_room_for_squares(level, body_cells_)) {}

Walkable::RegionSet Walkable::in(const Rectangle& box) const {
    const auto cell_of = [this](glm::vec2 centre) {
        return glm::ivec2(glm::round(centre / cell_size_ - 0.5F * static_cast<float>(body_cells_)));
    };
    const glm::ivec2 first = glm::max(cell_of(box.low), 0);
    const glm::ivec2 last = glm::min(cell_of(box.high), cells_ - 1);
    RegionSet parts;
    for (int row = first.y; row <= last.y; ++row) {
        const std::span<const Regions::Run> runs = regions_.runs_of_row(row);
        for (auto run = std::ranges::upper_bound(runs, first.x, {}, &Regions::Run::end);
             run != runs.end() && run->begin <= last.x; ++run) {
            parts.insert(run->region);
        }
    }
    return parts;
}

Walkable::RegionSet Walkable::near(glm::vec2 point, float reach) const {
    // A nearer part wins, or what lies by a wall would count as in reach from its other side.
    constexpr int rings = 6;
    RegionSet parts;
    for (int ring = 0; ring <= rings && parts.empty(); ++ring) {
        const float radius = reach * static_cast<float>(ring) / rings;
        parts = in({point - radius, point + radius});
    }
    return parts;
}

}  // namespace shamble
