#include <algorithm>
#include <iterator>
#include <utility>

#include "level/plan/plan.hpp"

namespace shamble {
namespace {

constexpr std::size_t most_boxes_to_edit = 30'000;

/// Covers the cells of `grid` that have a height with boxes of one height and the same traits, every one as
/// wide and then as deep as it can be. Nothing if that takes more than `most`.
std::optional<std::vector<WallShape>> boxes_of(std::vector<std::uint8_t> grid, const Level& level,
                                               std::size_t most) {
    std::vector<WallShape> boxes;
    for (glm::ivec2 first(0); first.y < level.cells.y; ++first.y) {
        for (first.x = 0; first.x < level.cells.x; ++first.x) {
            const std::uint8_t steps = grid[level.index_of(first)];
            if (steps == 0) {
                continue;
            }
            if (boxes.size() == most) {
                return std::nullopt;
            }
            const CellTraits traits = level.traits_at(first);
            const auto run_in = [&](int row, int end_column) {
                glm::ivec2 cell(first.x, row);
                while (cell.x < end_column && grid[level.index_of(cell)] == steps &&
                       level.traits_at(cell) == traits) {
                    ++cell.x;
                }
                return cell.x - first.x;
            };
            const int width = run_in(first.y, level.cells.x);
            glm::ivec2 end(first.x + width, first.y);
            for (; end.y < level.cells.y && run_in(end.y, end.x) == width; ++end.y) {
                std::fill_n(&grid[level.index_of({first.x, end.y})], width, 0);
            }
            // To the millimetre, or a cell size such as 0.3 would fill the file with digits.
            const auto corner = [&level](glm::ivec2 cell) {
                return glm::round(glm::dvec2(cell) * (1000.0 * level.cell_size)) / 1000.0;
            };
            boxes.push_back(
                {.points = {corner(first), corner(end)},
                 .height = steps * double{wall_height_step},
                 .walkable = steps == traits.floor,
                 .climbable = traits.climbable || traits.sheer ? std::optional(!traits.sheer) : std::nullopt,
                 .strength =
                     traits.strength > 0 ? std::optional(strength_seconds(traits.strength)) : std::nullopt});
        }
    }
    return boxes;
}

/// Takes the cells with traits out of the plan's grid, and returns them as boxes: the floors, and then the
/// walls, which may stand on those.
std::vector<WallShape> take_cells_with_traits(Plan& plan, const Level& level) {
    std::vector<WallShape> boxes;
    if (level.traits.empty()) {
        return boxes;
    }
    std::vector<std::uint8_t> floors(plan.grid.size());
    std::vector<std::uint8_t> walls(plan.grid.size());
    for (std::size_t index = 0; index < plan.grid.size(); ++index) {
        floors[index] = level.traits[index].floor;
        walls[index] = level.traits[index] == CellTraits() ? 0 : std::exchange(plan.grid[index], 0);
    }
    for (std::vector<std::uint8_t>* const layer : {&floors, &walls}) {
        std::ranges::move(boxes_of(std::move(*layer), level, SIZE_MAX).value_or(std::vector<WallShape>()),
                          std::back_inserter(boxes));
    }
    return boxes;
}

}  // namespace

Plan plan_of(const Level& level) {
    Plan plan{.properties = level.properties,
              .cells = level.cells,
              .cell_size = level.cell_size,
              .grid = level.walls,
              .ground = level.ground,
              .props = level.props,
              .lights = level.lights,
              .player_start = level.player_start,
              .rescue = level.rescue,
              .story = *level.story,
              .ground_shapes = level.ground_shapes};
    plan.properties.name = level.name;
    std::ranges::replace(plan.grid, under_prop, 0);
    std::vector<WallShape> with_traits = take_cells_with_traits(plan, level);
    if (std::optional<std::vector<WallShape>> boxes = boxes_of(plan.grid, level, most_boxes_to_edit)) {
        plan.walls = std::move(*boxes);
        plan.grid = {};
    }
    std::ranges::move(with_traits, std::back_inserter(plan.walls));
    if (plan.story.spawn_areas.empty()) {
        for (const Rectangle& area : level.spawn_areas) {
            plan.story.spawn_areas.push_back({.box = area});
        }
    }
    return plan;
}

}  // namespace shamble
