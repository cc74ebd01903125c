#include <algorithm>

#include "level/plan/plan.hpp"

namespace shamble {
namespace {

constexpr std::size_t most_boxes_to_edit = 30'000;

/// Covers the walls with boxes of one height each, every one as wide and then as deep as it can be.
std::optional<std::vector<WallShape>> boxes_of(std::vector<std::uint8_t> grid, const Level& level) {
    std::vector<WallShape> boxes;
    const auto at = [&](int column, int row) { return grid.data() + level.index_of({column, row}); };
    for (glm::ivec2 first(0); first.y < level.cells.y; ++first.y) {
        for (first.x = 0; first.x < level.cells.x; ++first.x) {
            const std::uint8_t steps = *at(first.x, first.y);
            if (steps == 0) {
                continue;
            }
            if (boxes.size() == most_boxes_to_edit) {
                return std::nullopt;
            }
            const auto run_in = [&](int row, int end_column) {
                const auto differs = [steps](std::uint8_t other) { return other != steps; };
                return static_cast<int>(std::find_if(at(first.x, row), at(end_column, row), differs) -
                                        at(first.x, row));
            };
            const int width = run_in(first.y, level.cells.x);
            glm::ivec2 end(first.x + width, first.y);
            for (; end.y < level.cells.y && run_in(end.y, end.x) == width; ++end.y) {
                std::fill_n(at(first.x, end.y), width, 0);
            }
            // To the millimetre, or a cell size such as 0.3 would fill the file with digits.
            const auto corner = [&level](glm::ivec2 cell) {
                return glm::round(glm::dvec2(cell) * (1000.0 * level.cell_size)) / 1000.0;
            };
            boxes.push_back(
                {.points = {corner(first), corner(end)}, .height = steps * double{wall_height_step}});
        }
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
              .story = *level.story};
    plan.properties.name = level.name;
    std::ranges::replace(plan.grid, under_prop, 0);
    if (std::optional<std::vector<WallShape>> boxes = boxes_of(plan.grid, level)) {
        plan.walls = std::move(*boxes);
        plan.grid = {};
    }
    if (plan.story.spawn_areas.empty()) {
        for (const Rectangle& area : level.spawn_areas) {
            plan.story.spawn_areas.push_back({.box = area});
        }
    }
    return plan;
}

}  // namespace shamble
