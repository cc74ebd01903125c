// Routes among doors and furniture.
#include <set>

#include "game/rules/story/systems.hpp"
#include "level/story/doorway.hpp"

namespace shamble::rules {
namespace {

constexpr std::uint8_t roomy_cost = 2;
constexpr std::uint8_t tight_cost = 5;
constexpr std::uint8_t goal_prop_cost = 30;  ///< so that a way ends on the side of a desk nearest to the goal
/// A cell whose middle a prop takes may still be passable, so it is only very dear.
constexpr std::uint8_t cramped_cost = 250;
constexpr float way_margin = 30.0F;  ///< metres that the player can stray and still know the way

}  // namespace

Route route_to(const World& world, glm::vec2 place, float reach, glm::vec2 from) {
    const Collider& collider = world.collider;
    const Terrain& terrain = collider.terrain();
    std::set<std::size_t> unlocked;
    std::set<std::size_t> locked;
    for (const auto& [entity, door] : world.entities.all<DoorState>()) {
        const Doorway doorway(*door.part, terrain);
        for (int index = 0; index < doorway.cells.x * doorway.cells.y; ++index) {
            const glm::ivec2 cell =
                doorway.first_cell + glm::ivec2(index % doorway.cells.x, index / doorway.cells.x);
            (door.open || can_open(world, door) ? unlocked : locked).insert(terrain.index_of(cell));
        }
    }
    const auto cell_cost = [&](glm::ivec2 cell) -> std::uint8_t {
        const glm::vec2 middle = terrain.centre_of(cell);
        if (built_wall(terrain.at(cell)) != 0 || terrain.at(cell).is_water()) {
            return unlocked.contains(terrain.index_of(cell)) ? tight_cost : 0;
        }
        if (collider.has_room(middle, 2.0F * body.radius) && !terrain.at(cell).blocks_walking) {
            return locked.contains(terrain.index_of(cell)) ? 0 : roomy_cost;
        }
        if (!terrain.at(cell).blocks_walking && collider.has_room(middle, 0.8F * body.radius)) {
            return locked.contains(terrain.index_of(cell)) ? 0 : tight_cost;
        }
        if (glm::distance(middle, place) < reach) {
            return goal_prop_cost;
        }
        return terrain.at(cell).blocks_walking && collider.in_prop({middle, collider.floor_at(middle) + 0.1F})
                   ? 0
                   : cramped_cost;
    };
    return {terrain, place, cell_cost, from,
            static_cast<std::uint32_t>(roomy_cost * way_margin / terrain.cell_size)};
}

std::optional<glm::vec2> free_spot_near(const Collider& collider, glm::vec2 point) {
    constexpr int rings = 16;
    constexpr int spokes = 16;
    for (int index = 0; index <= rings * spokes; ++index) {
        const int ring = (index + spokes - 1) / spokes;
        const glm::vec2 tried = point + 0.25F * static_cast<float>(ring) *
                                            direction_of(static_cast<Heading>(index * quarter_turn / 4));
        if (!collider.terrain().at(collider.terrain().cell_at(tried)).blocks_walking &&
            collider.has_room(tried, body.radius) && collider.clear_between(point, tried)) {
            return tried;
        }
    }
    return std::nullopt;
}

}  // namespace shamble::rules
