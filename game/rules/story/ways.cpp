// Routes among doors and furniture.
#include <set>

#include "content/story/doorway.hpp"
#include "game/rules/story/systems.hpp"

namespace shamble::rules {
namespace {

constexpr std::uint8_t roomy_toll = 2;
constexpr std::uint8_t tight_toll = 5;
constexpr std::uint8_t goal_prop_toll = 30;  ///< so that a way ends on the side of a desk nearest to the goal
/// A cell whose middle a prop takes may still be passable, so it is only very dear.
constexpr std::uint8_t cramped_toll = 250;
constexpr float way_margin = 30.0F;  ///< metres that the player can stray and still know the way

}  // namespace

Route way_to(const World& world, glm::vec2 place, float reach, glm::vec2 from) {
    const Terrain& terrain = world.terrain;
    const Level& level = terrain.level();
    std::set<std::size_t> unlocked;
    std::set<std::size_t> locked;
    for (const auto& [entity, gate] : world.entities.all<Gate>()) {
        const Doorway doorway(*gate.part, level);
        for (int index = 0; index < doorway.cells.x * doorway.cells.y; ++index) {
            const glm::ivec2 cell =
                doorway.first_cell + glm::ivec2(index % doorway.cells.x, index / doorway.cells.x);
            (gate.open || can_open(world, gate) ? unlocked : locked).insert(level.index_of(cell));
        }
    }
    const auto toll = [&](glm::ivec2 cell) -> std::uint8_t {
        const glm::vec2 middle = level.centre_of(cell);
        if (level.is_built(cell)) {
            return unlocked.contains(level.index_of(cell)) ? tight_toll : 0;
        }
        if (terrain.has_room(middle, 2.0F * body.radius) && !level.is_wall(cell)) {
            return locked.contains(level.index_of(cell)) ? 0 : roomy_toll;
        }
        if (!level.is_wall(cell) && terrain.has_room(middle, 0.8F * body.radius)) {
            return locked.contains(level.index_of(cell)) ? 0 : tight_toll;
        }
        if (glm::distance(middle, place) < reach) {
            return goal_prop_toll;
        }
        return level.is_wall(cell) && terrain.in_prop({middle, 0.1F}) ? 0 : cramped_toll;
    };
    return {level, place, toll, from, static_cast<std::uint32_t>(roomy_toll * way_margin / level.cell_size)};
}

std::optional<glm::vec2> footing_near(const Terrain& terrain, glm::vec2 point) {
    constexpr int rings = 16;
    constexpr int spokes = 16;
    for (int index = 0; index <= rings * spokes; ++index) {
        const int ring = (index + spokes - 1) / spokes;
        const glm::vec2 tried = point + 0.25F * static_cast<float>(ring) *
                                            direction_of(static_cast<Heading>(index * quarter_turn / 4));
        if (!terrain.level().why_not_open(tried) && terrain.has_room(tried, body.radius) &&
            terrain.clear_between(point, tried)) {
            return tried;
        }
    }
    return std::nullopt;
}

}  // namespace shamble::rules
