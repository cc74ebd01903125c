#include "content/terrain.hpp"

#include <algorithm>
#include <glm/gtc/type_precision.hpp>

#include "content/shape_map.hpp"
#include "core/error.hpp"

namespace shamble {

void CellGrid::check(std::size_t entries) const {
    const bool sized = cells.x > 0 && cells.y > 0 && cell_size >= smallest_cell_size &&
                       std::max(size().x, size().y) <= largest_world_side &&
                       std::max(cells.x, cells.y) <= most_level_cells_a_side;
    if (!sized || entries != cell_count()) {
        throw InputError("a level can't be {} by {} cells of {} m with {} wall entries", cells.x, cells.y,
                         cell_size, entries);
    }
}

CellChange CellChange::within(glm::ivec2 grid) const {
    const glm::i64vec2 begin = glm::clamp(first_cell, glm::ivec2(0), grid);
    const glm::i64vec2 end =
        glm::clamp(glm::i64vec2(first_cell) + glm::i64vec2(cells), begin, glm::i64vec2(grid));
    return {begin, end - begin, value};
}

void Terrain::apply(const CellChange& change) {
    const CellChange inside = change.within(cells);
    for (int row = 0; row < inside.cells.y && inside.cells.x > 0; ++row) {
        std::fill_n(&values[index_of(inside.first_cell + glm::ivec2(0, row))], inside.cells.x, inside.value);
    }
}

void Terrain::check() const {
    CellGrid::check(values.size());
    const auto is_finite = [](glm::vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); };
    if (!is_finite(start)) {
        throw InputError("the player's start is not a finite number");
    }
    for (const Segment& side : outlines) {
        if (!is_finite(side.from) || !is_finite(side.to)) {
            throw InputError("an end of a wall's outline is not a finite number");
        }
    }
    check_ground_shapes(*this, ground_shapes);
    for (const WallGap& gap : gaps) {
        const CellChange inside = CellChange{gap.first_cell, gap.cells}.within(cells);
        const glm::vec2 through = glm::abs(glm::vec2(gap.through));
        if (through.x + through.y != 1.0F || inside.first_cell != gap.first_cell ||
            inside.cells != gap.cells) {
            throw InputError("the gap at cell ({}, {}) must lie within the level, and lead along an axis",
                             gap.first_cell.x, gap.first_cell.y);
        }
    }
}

}  // namespace shamble
