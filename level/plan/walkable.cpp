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

int cells_of_body(const Level& level) {
    return static_cast<int>(std::ceil(body_width / level.cell_size - 1e-3F));
}

/// The highest floor in each square that holds a body. Empty if the level has no traits.
std::vector<std::uint8_t> floors_of_squares(const Level& level) {
    std::vector<std::uint8_t> floors(level.traits.size());
    std::ranges::transform(level.traits, floors.begin(), &CellTraits::floor);
    for (int pass = 0; pass < 2 * (cells_of_body(level) - 1) && !floors.empty(); ++pass) {
        const glm::ivec2 way(pass % 2, 1 - pass % 2);
        for (glm::ivec2 cell(0); cell.y < level.cells.y - way.y; ++cell.y) {
            for (cell.x = 0; cell.x < level.cells.x - way.x; ++cell.x) {
                std::uint8_t& floor = floors[level.index_of(cell)];
                floor = std::max(floor, floors[level.index_of(cell + way)]);
            }
        }
    }
    return floors;
}

/// A grid of twice the size, whose other cells are open where the squares round them are, within a stair of
/// each other.
std::vector<std::uint8_t> with_steps(const Level& level, std::vector<std::uint8_t> closed,
                                     const std::vector<std::uint8_t>& floors) {
    if (floors.empty()) {
        return closed;
    }
    const CellGrid doubled{2 * level.cells};
    std::vector<std::uint8_t> steps(doubled.cell_count(), 1);
    for (glm::ivec2 cell(0); cell.y < doubled.cells.y - 1; ++cell.y) {
        for (cell.x = 0; cell.x < doubled.cells.x - 1; ++cell.x) {
            const glm::ivec2 low = cell / 2;
            const glm::ivec2 high = (cell + 1) / 2;
            bool open = true;
            for (const glm::ivec2 square : {low, high, {low.x, high.y}, {high.x, low.y}}) {
                open =
                    open && closed[level.index_of(square)] == 0 &&
                    std::abs(floors[level.index_of(square)] - floors[level.index_of(low)]) <= highest_stair;
            }
            steps[doubled.index_of(cell)] = open ? 0 : 1;
        }
    }
    return steps;
}

}  // namespace

Walkable::Walkable(const Level& level) : Walkable(level, floors_of_squares(level)) {}

Walkable::Walkable(const Level& level, const std::vector<std::uint8_t>& floors)
    : cells_(level.cells),
      cell_size_(level.cell_size),
      body_cells_(cells_of_body(level)),
      scale_(floors.empty() ? 1 : 2),
      regions_(scale_ * cells_, with_steps(level, with_room_for_squares(level, body_cells_), floors)) {
    for (glm::ivec2 cell(0); cell.y < cells_.y && !floors.empty(); ++cell.y) {
        for (cell.x = 0; cell.x < cells_.x; ++cell.x) {
            for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
                if (level.contains(cell + way) &&
                    floors[level.index_of(cell)] > floors[level.index_of(cell + way)] + highest_stair) {
                    const std::optional<std::uint32_t> upper = regions_.at(scale_ * cell);
                    const std::optional<std::uint32_t> lower = regions_.at(scale_ * (cell + way));
                    if (upper && lower) {
                        drops_[*upper].insert(*lower);
                    }
                }
            }
        }
    }
}

Walkable::RegionSet Walkable::below(std::uint32_t part) const {
    const auto found = drops_.find(part);
    return found == drops_.end() ? RegionSet() : found->second;
}

Walkable::RegionSet Walkable::in(const Rectangle& box) const {
    const auto cell_of = [this](glm::vec2 centre) {
        return glm::ivec2(glm::round(centre / cell_size_ - 0.5F * static_cast<float>(body_cells_)));
    };
    const glm::ivec2 first = scale_ * glm::max(cell_of(box.low), 0);
    const glm::ivec2 last = scale_ * glm::min(cell_of(box.high), cells_ - 1);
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
