#include "game/rules/route.hpp"

#include <array>
#include <queue>

#include "game/rules/tuning.hpp"

namespace shamble::rules {
namespace {

constexpr int route_reach = 560;  ///< cells to each side of the goal
constexpr std::uint32_t no_way = ~0U;
constexpr std::array<glm::ivec2, 8> neighbour_cells{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

bool can_walk_straight(const Terrain& terrain, glm::vec2 from, glm::vec2 to) {
    return glm::distance(terrain.slide(from, to - from, body.radius), to) < 0.5F * body.radius;
}

}  // namespace

Route::Route(const Level& level, glm::vec2 goal)
    : goal_(goal),
      corner_(glm::max(level.cell_at(goal) - route_reach, 0)),
      cells_(glm::max(glm::min(level.cell_at(goal) + route_reach, level.cells) - corner_, 0)),
      steps_(static_cast<std::size_t>(cells_.x) * cells_.y, no_way) {
    std::queue<glm::ivec2> front;
    const auto reach = [&](glm::ivec2 cell, std::uint32_t steps) {
        const glm::ivec2 at = cell - corner_;
        if (at.x >= 0 && at.y >= 0 && at.x < cells_.x && at.y < cells_.y &&
            steps_[at.y * cells_.x + at.x] == no_way && (steps == 0 || !level.is_wall(cell))) {
            steps_[at.y * cells_.x + at.x] = steps;
            front.push(cell);
        }
    };
    for (reach(level.cell_at(goal), 0); !front.empty(); front.pop()) {
        const std::uint32_t steps = steps_at(front.front()) + 1;
        for (int side = 0; side < 4; ++side) {
            reach(front.front() + neighbour_cells[side], steps);
        }
    }
}

std::uint32_t Route::steps_at(glm::ivec2 cell) const {
    const glm::ivec2 at = cell - corner_;
    return at.x >= 0 && at.y >= 0 && at.x < cells_.x && at.y < cells_.y ? steps_[at.y * cells_.x + at.x]
                                                                        : no_way;
}

std::vector<glm::vec2> Route::path_from(const Level& level, glm::vec2 start, std::size_t most) const {
    std::vector<glm::vec2> path;
    for (glm::ivec2 cell = level.cell_at(start); path.size() < most;) {
        glm::ivec2 best = cell;
        for (const glm::ivec2 step : neighbour_cells) {
            const bool cuts_corner =
                step.x != 0 && step.y != 0 &&
                (level.is_wall({cell.x + step.x, cell.y}) || level.is_wall({cell.x, cell.y + step.y}));
            best = !cuts_corner && steps_at(cell + step) < steps_at(best) ? cell + step : best;
        }
        if (best == cell) {
            break;
        }
        cell = best;
        path.push_back(level.centre_of(cell));
    }
    return path;
}

glm::vec2 Route::next_turn(const Terrain& terrain, glm::vec2 start) const {
    constexpr std::size_t cells_ahead = 16;
    const std::vector<glm::vec2> path = path_from(terrain.level(), start, cells_ahead);
    for (std::size_t ahead = path.size(); ahead > 1; ahead /= 2) {
        if (can_walk_straight(terrain, start, path[ahead - 1])) {
            return path[ahead - 1];
        }
    }
    return path.empty() ? goal_ : path.front();
}

glm::vec2 Route::far_clearing(const Terrain& terrain, float metres) const {
    const Level& level = terrain.level();
    for (const float room : {6.0F, 2.0F, body.radius}) {
        const int stride = std::max(static_cast<int>(room / level.cell_size), 1);
        std::optional<glm::vec2> best;
        std::uint32_t most_steps = 0;
        for (int y = 0; y < cells_.y; y += stride) {
            for (int x = 0; x < cells_.x; x += stride) {
                const std::uint32_t steps = steps_[y * cells_.x + x];
                const glm::vec2 centre = level.centre_of(corner_ + glm::ivec2(x, y));
                if (steps > most_steps && static_cast<float>(steps) * level.cell_size <= metres &&
                    terrain.has_room(centre, room)) {
                    most_steps = steps;
                    best = centre;
                }
            }
        }
        if (best) {
            return *best;
        }
    }
    return goal_;
}

}  // namespace shamble::rules
