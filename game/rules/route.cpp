#include "game/rules/route.hpp"

#include <array>

#include "game/rules/tuning.hpp"

namespace shamble::rules {
namespace {

constexpr int route_reach = 560;  ///< cells to each side of the goal
constexpr std::uint32_t no_way = ~0U;
constexpr std::array<glm::ivec2, 8> neighbour_cells{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

bool can_walk_straight(const Collider& collider, glm::vec3 from, glm::vec2 to) {
    return from.z - collider.floor_at(to) < body.harmless_fall &&
           glm::distance(collider.slide_from(from, to - glm::vec2(from), body.radius), to) <
               0.5F * body.radius;
}

}  // namespace

// Dial, "Algorithm 360: Shortest-path forest with topological ordering" (1969).
template <typename CellCost>
void Route::spread(const Terrain& terrain, const CellCost& cell_cost, std::optional<glm::ivec2> from,
                   std::uint32_t margin) {
    corner_ = glm::max(terrain.cell_at(goal_) - route_reach, 0);
    cells_ = glm::max(glm::min(terrain.cell_at(goal_) + route_reach, terrain.cells) - corner_, 0);
    steps_.assign(static_cast<std::size_t>(cells_.x) * cells_.y, no_way);
    std::array<std::vector<glm::ivec2>, 256> fronts;  // by steps, round and round
    std::size_t waiting = 0;
    const auto reach = [&](glm::ivec2 cell, std::optional<std::uint32_t> before) {
        const glm::ivec2 at = cell - corner_;
        if (at.x < 0 || at.y < 0 || at.x >= cells_.x || at.y >= cells_.y ||
            steps_[at.y * cells_.x + at.x] != no_way) {
            return;
        }
        if (const std::uint32_t cost = before ? cell_cost(cell) : 0; cost > 0 || !before) {
            const std::uint32_t steps = before.value_or(0) + cost;
            steps_[at.y * cells_.x + at.x] = steps;
            fronts[steps % fronts.size()].push_back(cell);
            ++waiting;
        }
    };
    reach(terrain.cell_at(goal_), std::nullopt);
    for (std::uint32_t steps = 0; waiting > 0 && (!from || steps <= std::uint64_t{steps_at(*from)} + margin);
         ++steps) {
        std::vector<glm::ivec2>& front = fronts[steps % fronts.size()];
        for (const glm::ivec2 cell : front) {
            for (int side = 0; side < 4; ++side) {
                if (floors_allow(terrain, cell + neighbour_cells[side], cell)) {
                    reach(cell + neighbour_cells[side], steps);
                }
            }
        }
        waiting -= front.size();
        front.clear();
    }
}

Route::Route(const Terrain& terrain, glm::vec2 goal, Ledges ledges) : goal_(goal), ledges_(ledges) {
    spread(
        terrain, [&terrain](glm::ivec2 cell) { return terrain.at(cell).blocks_walking ? 0 : 1; },
        std::nullopt, 0);
}

Route::Route(const Terrain& terrain, glm::vec2 goal, const std::function<std::uint8_t(glm::ivec2)>& cell_cost,
             glm::vec2 from, std::uint32_t margin)
    : goal_(goal) {
    spread(terrain, cell_cost, terrain.cell_at(from), margin);
}

std::optional<std::uint32_t> Route::cost_from(const Terrain& terrain, glm::vec2 start) const {
    const std::uint32_t steps = steps_at(terrain.cell_at(start));
    return steps == no_way ? std::nullopt : std::optional(steps);
}

bool Route::leads_from(const Terrain& terrain, glm::vec2 start) const {
    return steps_at(terrain.cell_at(start)) != no_way || !path_from(terrain, start, 1).empty();
}

std::uint32_t Route::steps_at(glm::ivec2 cell) const {
    const glm::ivec2 at = cell - corner_;
    return at.x >= 0 && at.y >= 0 && at.x < cells_.x && at.y < cells_.y ? steps_[at.y * cells_.x + at.x]
                                                                        : no_way;
}

bool Route::floors_allow(const Terrain& terrain, glm::ivec2 from, glm::ivec2 to) const {
    constexpr int highest_jump = static_cast<int>(body.harmless_fall / wall_height_step) - 1;
    const int rise = terrain.at(to).floor - terrain.at(from).floor;
    return rise <= highest_stair && -rise <= (ledges_ == Ledges::jumped ? highest_jump : highest_stair);
}

std::vector<glm::vec2> Route::path_from(const Terrain& terrain, glm::vec2 start, std::size_t most) const {
    std::vector<glm::vec2> path;
    for (glm::ivec2 cell = terrain.cell_at(start); path.size() < most;) {
        glm::ivec2 best = cell;
        for (const glm::ivec2 step : neighbour_cells) {
            const auto is_in_the_way = [&](glm::ivec2 corner) {
                return terrain.at(corner).blocks_walking || !floors_allow(terrain, cell, corner) ||
                       !floors_allow(terrain, corner, cell + step);
            };
            const bool barred = step.x != 0 && step.y != 0 ? is_in_the_way({cell.x + step.x, cell.y}) ||
                                                                 is_in_the_way({cell.x, cell.y + step.y})
                                                           : !floors_allow(terrain, cell, cell + step);
            best = !barred && steps_at(cell + step) < steps_at(best) ? cell + step : best;
        }
        if (best == cell) {
            break;
        }
        cell = best;
        path.push_back(terrain.centre_of(cell));
    }
    return path;
}

glm::vec2 Route::next_turn(const Collider& collider, glm::vec3 feet) const {
    constexpr std::size_t cells_ahead = 16;
    const std::vector<glm::vec2> path =
        path_from(collider.terrain(), collider.foothold(feet, body.radius), cells_ahead);
    for (std::size_t ahead = path.size(); ahead > 1; ahead /= 2) {
        if (can_walk_straight(collider, feet, path[ahead - 1])) {
            return path[ahead - 1];
        }
    }
    return path.empty() ? goal_ : path.front();
}

glm::vec2 Route::far_clearing(const Collider& collider, float metres) const {
    const Terrain& terrain = collider.terrain();
    for (const float room : {6.0F, 2.0F, body.radius}) {
        const int stride = std::max(static_cast<int>(room / terrain.cell_size), 1);
        std::optional<glm::vec2> best;
        std::uint32_t most_steps = 0;
        for (int y = 0; y < cells_.y; y += stride) {
            for (int x = 0; x < cells_.x; x += stride) {
                const std::uint32_t steps = steps_[y * cells_.x + x];
                const glm::vec2 centre = terrain.centre_of(corner_ + glm::ivec2(x, y));
                if (steps > most_steps && static_cast<float>(steps) * terrain.cell_size <= metres &&
                    collider.has_room(centre, room)) {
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
