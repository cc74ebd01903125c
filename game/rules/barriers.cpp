// What the horde does to gates, doors, fences and barricades.
#include <algorithm>

#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"
#include "level/story/doorway.hpp"

namespace shamble::rules {
namespace {

constexpr std::size_t most_blows_heard = 4;  ///< of one report: the nearest

void note_damage(World& world) {
    std::vector<GameEvent> blows;
    const glm::vec2 player = world.own<Place>().ground();
    for (const sim::BarrierDamage& report : world.events.barriers) {
        const Terrain& terrain = world.terrain();
        const glm::vec2 middle = report.area.centre();
        const float foot =
            wall_height_step * static_cast<float>(terrain.at(terrain.cell_at(middle)).broken().floor);
        world.barriers[{report.area.low.x, report.area.low.y}] = {report.area, foot, report.damage,
                                                                  world.tick};
        const GameEvent event{report.damage < 1.0F ? EventKind::barrier_hit : EventKind::barrier_broken,
                              {report.area.nearest_to(player), foot + 1.1F},
                              unit(player - middle)};
        (report.damage < 1.0F ? blows : world.game_events).push_back(event);
        for (auto& [entity, door] : world.entities.all<DoorState>()) {
            const Doorway doorway(*door.part, terrain);
            if (door.blocking && overlap(report.area, area_of(terrain, doorway.first_cell, doorway.cells))) {
                door.damage = report.damage;
                door.struck_tick = world.tick;
                // It gives way from the horde, and so towards the player.
                door.backwards = glm::dot(player - middle, glm::vec2(doorway.through)) < 0.0F;
            }
        }
    }
    std::ranges::stable_sort(blows, {}, [player](const GameEvent& blow) {
        return glm::distance(glm::vec2(blow.position), player);
    });
    blows.resize(std::min(blows.size(), most_blows_heard));
    std::ranges::move(blows, std::back_inserter(world.game_events));
}

/// All of a door goes with any of its cells.
void break_doors(World& world, const Rectangle& area, Cell remains) {
    for (auto& [entity, door] : world.entities.all<DoorState>()) {
        const Doorway doorway(*door.part, world.terrain());
        if (!door.broken() && overlap(area, area_of(world.terrain(), doorway.first_cell, doorway.cells))) {
            door = {.part = door.part, .open = true, .swing = 1.0F, .damage = 1.0F};
            world.change_cells({doorway.first_cell, doorway.cells, remains});
        }
    }
}

bool falls_with_floor(const Entities& entities, Entity entity) {
    return entities.has<Pickup>(entity) || entities.has<PlacedSupply>(entity) ||
           entities.has<Friend>(entity) || entities.has<DoorState>(entity) ||
           entities.has<GroundFire>(entity) || entities.has<Defence>(entity);
}

/// All of a prop goes likewise. What stood on a platform goes with that.
void break_props(World& world, const Rectangle& area, bool floor_fell) {
    const Level& level = world.level();
    for (std::size_t index = 0; index < level.props.size(); ++index) {
        const Prop& prop = level.props[index];
        // A thin shape closes cells whose centres are up to a cell from it.
        const glm::vec2 middle(prop.position);
        const glm::vec2 half = prop.scale * prop.shape.half_size + level.cell_size;
        const glm::vec2 away = area.nearest_to(middle) - middle;
        if (glm::dot(away, away) > glm::dot(half, half)) {
            continue;
        }
        const auto is_broken = [&](glm::ivec2 cell) { return area.contains(level.centre_of(cell)); };
        if (floor_fell ? !area.contains(prop.position)
                       : !prop.strength || std::ranges::none_of(level.cells_under(prop), is_broken)) {
            continue;
        }
        world.broken_props.insert(index);
        for (const CellChange& opened : world.collider.remove_prop(index)) {
            world.change_cells(opened);
        }
    }
    for (const auto& [entity, explosive] : world.entities.all<Explosive>()) {
        if (world.broken_props.contains(explosive.prop) && !world.entities.has<Fuse>(entity)) {
            world.entities.add(entity, Fuse{});
        }
    }
}

}  // namespace

void break_cells(World& world, const CellChange& change) {
    const Cell was = world.terrain().at(change.first_cell);
    const Rectangle area = area_of(world.terrain(), change.first_cell, change.cells);
    const float drop = wall_height_step * static_cast<float>(was.floor - change.value.floor);
    world.change_cells(change);
    world.stats.broken_cells += CellGrid{change.cells}.cell_count();
    world.story_state.breaches.push_back({change.first_cell, change.cells, change.value.floor});
    break_doors(world, area, change.value);
    break_props(world, area, drop > 0.0F);
    for (auto& [entity, place] : world.entities.all<Place>()) {
        // By its cell, since one on the edge of two areas would fall twice.
        const glm::vec2 middle = world.terrain().centre_of(world.terrain().cell_at(place.ground()));
        if (drop > 0.0F && area.contains(middle) && falls_with_floor(world.entities, entity)) {
            place.position.z = std::max(place.position.z - drop, world.collider.floor_at(middle));
        }
    }
    if (drop > 0.0F || built_wall(was) > 0) {
        world.forget_route();
    }
}

void besiege(World& world) {
    if (!world.versioned.horde_assaults) {
        return;
    }
    world.switches.besieged = true;
    world.collider.besiege();
    // They shut in the first tick, unless the player stands in one.
    for (const auto& [entity, door] : world.entities.all<DoorState>()) {
        const Doorway doorway(*door.part, world.terrain());
        world.collider.apply(
            {doorway.first_cell, doorway.cells, shut_door_cell(world.level(), *door.part, true).broken()});
    }
    update_doors(world);
    world.follows_heights = world.needs_heights();
}

void wear_barriers(World& world) {
    note_damage(world);
    for (const CellChange& change : world.events.broken_cells) {
        break_cells(world, change);
    }
}

}  // namespace shamble::rules
