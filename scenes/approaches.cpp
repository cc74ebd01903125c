#include "scenes/approaches.hpp"

#include <algorithm>
#include <queue>

#include "sim/nodes.hpp"

namespace shamble::scenes {
namespace {

constexpr int highest_climb = 61;  ///< wall_height_steps: a pile of 14 m, and a mantle

/// A node, as the crowd's routes see it.
struct Foothold {
    std::uint8_t lowest = 255;
    std::uint8_t highest = 0;
    bool solid = false;
    bool climbable = false;
    bool collapses = false;  ///< to the street
    bool reached = false;

    void include(Cell cell) {
        const bool breaks = cell.strength > 0;
        const auto top = static_cast<std::uint8_t>(cell.blocks_walking && !breaks ? std::min(cell.top(), 255)
                                                                                  : cell.floor);
        solid = solid || (cell.blocks_walking && !cell.climbable && !breaks);
        if (top >= highest) {
            climbable = cell.climbable || (top == highest && climbable);
            collapses = breaks && cell.broken().floor == 0;
        }
        lowest = std::min(lowest, top);
        highest = std::max(highest, top);
    }

    bool is_entered_from(const Foothold& other) const {
        const int rise = highest - other.highest;
        return rise <= highest_stair || (climbable && rise <= highest_climb) ||
               (collapses && other.highest <= highest_stair);
    }
};

/// Closes each of `closed` that is on a ledge, or from which no stairs, climb or breach lead to the start.
void close_unless_assaulting(const Terrain& terrain, const sim::Nodes& nodes,
                             std::vector<std::uint8_t>& closed) {
    std::vector<Foothold> holds(terrain.cell_count());
    for (glm::ivec2 node(0); node.y < terrain.cells.y; ++node.y) {
        for (node.x = 0; node.x < terrain.cells.x; ++node.x) {
            for (int index = 0; index < nodes.span * nodes.span; ++index) {
                holds[terrain.index_of(node)].include(
                    terrain.at(node + glm::ivec2(index % nodes.span, index / nodes.span)));
            }
        }
    }
    const auto is_open = [&](glm::ivec2 node) {
        return terrain.contains(node) && !holds[terrain.index_of(node)].solid;
    };
    std::queue<glm::ivec2> front;
    const auto reach = [&](glm::ivec2 node) {
        holds[terrain.index_of(node)].reached = true;
        front.push(node);
    };
    if (const std::optional<glm::ivec2> start = nodes.open_near(terrain.start, is_open)) {
        reach(*start);
    }
    for (; !front.empty(); front.pop()) {
        const glm::ivec2 node = front.front();
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            if (is_open(node + way) && !holds[terrain.index_of(node + way)].reached &&
                holds[terrain.index_of(node)].is_entered_from(holds[terrain.index_of(node + way)])) {
                reach(node + way);
            }
        }
    }
    for (std::size_t index = 0; index < holds.size(); ++index) {
        const Foothold& hold = holds[index];
        closed[index] |= !hold.reached || hold.highest - hold.lowest > highest_stair ? 1 : 0;
    }
}

/// Those of the `regions` that lie in the level's spawn areas, and for whose region `counts` is true.
template <typename Counts>
Regions within_spawn_areas(const Level& level, const sim::Nodes& nodes, const Regions& regions,
                           const Counts& counts) {
    std::vector<std::uint8_t> closed(level.walls.size(), 1);
    const std::vector<Rectangle> everywhere{{glm::vec2(0.0F), level.size()}};
    for (const Rectangle& area : level.spawn_areas.empty() ? everywhere : level.spawn_areas) {
        const auto node_at = [&](glm::vec2 point) {
            return glm::ivec2(
                glm::clamp(nodes.coordinates_of(point) + 0.5F, glm::vec2(0.0F), glm::vec2(level.cells)));
        };
        const glm::ivec2 begin = node_at(area.low);
        const glm::ivec2 end = node_at(area.high);
        for (int y = begin.y; y < end.y; ++y) {
            for (const Regions::Run& run : regions.runs_of_row(y)) {
                const int from = std::max<int>(run.begin, begin.x);
                const int count = counts(run.region) ? std::min<int>(run.end, end.x) - from : 0;
                std::fill_n(closed.data() + level.index_of({from, y}), std::max(count, 0), 0);
            }
        }
    }
    return {level.cells, closed};
}

}  // namespace

Regions spawn_ground(const Level& level, const sim::Nodes& nodes, Barriers barriers) {
    std::vector<std::uint8_t> closed =
        nodes.blocked({0, 0}, level.cells, [&level](glm::ivec2 cell) { return level.is_wall(cell); });
    if (level.traits.empty()) {
        const Regions regions(level.cells, closed);
        const std::optional<glm::ivec2> start = nodes.open_near(level.player_start, [&](glm::ivec2 node) {
            return level.contains(node) && closed[level.index_of(node)] == 0;
        });
        const std::optional<std::uint32_t> home = start ? regions.at(*start) : std::nullopt;
        Regions ground = within_spawn_areas(level, nodes, regions,
                                            [home](std::uint32_t region) { return region == home; });
        if (ground.size() > 0 || barriers == Barriers::hold) {
            return ground;
        }
    }
    close_unless_assaulting(barriers == Barriers::hold ? level.terrain() : besieged_terrain(level), nodes,
                            closed);
    return within_spawn_areas(level, nodes, Regions(level.cells, closed),
                              [](std::uint32_t /*region*/) { return true; });
}

}  // namespace shamble::scenes
