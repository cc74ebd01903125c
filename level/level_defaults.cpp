#include "level/level_defaults.hpp"

#include <algorithm>
#include <cmath>

#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace shamble {
namespace {

struct BuildingRules {
    float lowest = 4.0F;    ///< metres
    float tallest = 13.0F;  ///< metres
    /// A building is at least this thick by both measures, so that a maze stays a maze at any cell size.
    float least_metres_thick = 2.5F;
    float least_cells_thick = 1.5F;
};

struct StartRules {
    float roomy_side = 15.0F;  ///< metres; a larger open square is no better
    /// A spot this far off the middle, in diagonals of the region, is worth no more than no room at all.
    float worthless_distance = 0.5F;
};

/// Each block's cell sides that face west or south: half its outline.
std::vector<std::uint32_t> half_outlines(const Level& level, const Regions& blocks) {
    std::vector<std::uint32_t> lengths(blocks.size());
    for (int row = 0; row < level.cells.y; ++row) {
        for (const Regions::Run& run : blocks.runs_of_row(row)) {
            std::uint32_t facing_south = run.end - run.begin;
            if (row > 0) {
                const auto below = level.walls.begin() + std::ptrdiff_t{row - 1} * level.cells.x;
                facing_south = std::count(below + run.begin, below + run.end, 0);
            }
            lengths[run.region] += 1 + facing_south;
        }
    }
    return lengths;
}

std::uint8_t height_of_block(const Regions::Region& block, std::uint32_t half_outline, float cell_size) {
    constexpr BuildingRules rules;
    const float cells_thick = static_cast<float>(block.cell_count) / static_cast<float>(half_outline);
    if (cells_thick < std::max(rules.least_cells_thick, rules.least_metres_thick / cell_size)) {
        return wall_steps(plain_wall_height);
    }
    Random random(std::uint64_t{block.begin.x} << 48U | std::uint64_t{block.begin.y} << 32U |
                  block.cell_count);
    return wall_steps(random.between(rules.lowest, rules.tallest));
}

/// Finds the largest open square that ends at each cell from the squares that end at its three neighbours
/// to the south and west, and keeps the centre of the best.
glm::ivec2 roomy_cell(const Level& level, const Regions& regions, std::uint32_t region) {
    constexpr StartRules rules;
    const glm::ivec2 begin = regions[region].begin;
    const glm::ivec2 end = regions[region].end;
    const glm::vec2 middle = glm::vec2(begin + end - 1) / 2.0F;
    const int roomy_side = static_cast<int>(rules.roomy_side / level.cell_size) | 1;
    const float cost_a_cell = 1.0F / (rules.worthless_distance * glm::length(glm::vec2(end - begin)));

    glm::ivec2 best{0};
    float best_worth = std::numeric_limits<float>::lowest();
    std::vector<int> sides(level.cells.x + 1);  // Column c is at c + 1.
    std::vector<int> sides_below = sides;
    for (int row = begin.y; row < end.y; ++row) {
        sides.swap(sides_below);
        std::ranges::fill(sides, 0);
        for (const Regions::Run& run : regions.runs_of_row(row)) {
            for (int column = run.begin; run.region == region && column < run.end; ++column) {
                const int side = 1 + std::min({sides[column], sides_below[column], sides_below[column + 1]});
                sides[column + 1] = side;
                const int reach = (std::min(side, roomy_side) - 1) / 2;
                const glm::ivec2 centre(column - reach, row - reach);
                const float worth = static_cast<float>(2 * reach + 1) / static_cast<float>(roomy_side) -
                                    cost_a_cell * glm::distance(glm::vec2(centre), middle);
                if (worth > best_worth) {
                    best_worth = worth;
                    best = centre;
                }
            }
        }
    }
    return best;
}

}  // namespace

std::uint8_t wall_steps(float metres) {
    return static_cast<std::uint8_t>(
        std::clamp(std::round(metres / wall_height_step), under_prop + 1.0F, 255.0F));
}

Level open_level(glm::dvec2 cells, float cell_size, std::string_view place) {
    if (!(cell_size >= smallest_cell_size && cell_size <= largest_cell_size)) {
        throw InputError("{}: the cell size is {} m; it must be from {} to {} m", place, cell_size,
                         smallest_cell_size, largest_cell_size);
    }
    const double longer = std::max(cells.x, cells.y);
    if (std::min(cells.x, cells.y) < 1 || longer > most_level_cells_a_side) {
        throw InputError("{}: the level is {}x{} cells; the limit is 1 to {} a side", place, cells.x, cells.y,
                         most_level_cells_a_side);
    }
    if (static_cast<float>(longer) * cell_size > largest_world_side) {
        throw InputError("{}: at {} m a cell the level is {:g} m across; the limit is {} m", place, cell_size,
                         longer * cell_size, largest_world_side);
    }
    return {.cells = cells,
            .cell_size = cell_size,
            .walls = std::vector<std::uint8_t>(static_cast<std::size_t>(cells.x * cells.y))};
}

void invent_wall_heights(Level& level) {
    const Regions blocks(level.cells, level.walls, Regions::Of::walls);
    const std::vector<std::uint32_t> outlines = half_outlines(level, blocks);
    for (int row = 0; row < level.cells.y; ++row) {
        for (const Regions::Run& run : blocks.runs_of_row(row)) {
            std::fill_n(&level.walls[level.index_of({run.begin, row})], run.end - run.begin,
                        height_of_block(blocks[run.region], outlines[run.region], level.cell_size));
        }
    }
}

void place_player_and_spawns(Level& level, std::optional<glm::vec2> start, std::string_view name) {
    const Regions regions(level.cells, level.walls);
    const std::optional<std::uint32_t> home = start ? regions.at(level.cell_at(*start)) : regions.largest();
    if (!home) {
        throw InputError("{}: the level is all wall: it has no open ground", name);
    }
    level.player_start = start ? *start : level.centre_of(roomy_cell(level, regions, *home));
    if (level.spawn_areas.empty()) {
        level.spawn_areas.push_back({glm::vec2(regions[*home].begin) * level.cell_size,
                                     glm::vec2(regions[*home].end) * level.cell_size});
    }
}

}  // namespace shamble
