#include "game/rules/world.hpp"

#include <algorithm>
#include <bit>

#include "game/rules/story/systems.hpp"

namespace shamble::rules {

World::World(Level level, std::uint64_t seed, Difficulty chosen, std::uint32_t horde, int version)
    : versioned(tuning_of_version(version)),
      available_weapons(rows_of_version(weapons, version)),
      available_upgrades(upgrades_of_version(version)),
      collider(std::move(level), versioned.props_block_sight),
      difficulty(chosen),
      random(seed),
      player(entities.create(Place{collider.standing_at(collider.level().player_start)}, Movement{}, Health{},
                             Abilities{}, WeaponState{}, Gear{}, Inventory{})) {
    const std::vector<Prop>& props = collider.level().props;
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (props[index].explodes) {
            entities.create(Place{props[index].position}, Explosive{index});
        } else if (props[index].burns) {
            entities.create(Place{props[index].position}, SoundLoop{"camp_fire"});
        }
    }
    story_state.horde = horde;
    create_story_entities(*this);
    follows_heights = needs_heights();
}

bool World::needs_heights() const {
    return !std::ranges::all_of(terrain().values, &Cell::is_flat) ||
           std::ranges::any_of(story().doors, [this](const Door& door) {
               return !shut_door_cell(level(), door, switches.besieged).is_flat();
           });
}

std::optional<Weapon> World::weapon_named(std::string_view item) const {
    const auto found = std::ranges::find(available_weapons, item, &WeaponRow::item);
    return found == available_weapons.end() ? std::nullopt : std::optional(weapon_of(*found));
}

void World::change_cells(const CellChange& change) {
    collider.apply(change);
    commands.cell_changes.push_back(change);
}

bool World::has_event(EventKind kind) const {
    return std::ranges::count(game_events, kind, &GameEvent::kind) > 0;
}

void World::emit(EventKind kind, std::string text) {
    game_events.push_back({.kind = kind, .position = own<Place>().position, .text = std::move(text)});
}

void World::set_objective(Objective wanted) {
    const Terrain& terrain = collider.terrain();
    const glm::vec2 here = own<Place>().ground();
    const bool stale = std::exchange(route_is_stale_, false);
    if (!wanted.place) {
        route.reset();
    } else if (!switches.routes_avoid_props && story().doors.empty()) {
        if (stale || wanted.place != objective.place) {
            route = Route(terrain, *wanted.place);
        }
    } else if (stale || !route || !objective.place ||
               glm::distance(*wanted.place, routed_place_) > wanted.radius ||
               routed_access_ != story_state.access_changes ||
               (route_led_ && !route->leads_from(terrain, here))) {
        route = route_to(*this, *wanted.place, body.pickup_reach, here);
        routed_place_ = *wanted.place;
        routed_access_ = story_state.access_changes;
        route_led_ = route->leads_from(terrain, here);
    }
    objective = std::move(wanted);
}

void World::end(RunOutcome result, std::string why) {
    if (outcome == RunOutcome::playing) {
        outcome = result;
        set_objective({.text = std::move(why)});
        offer.clear();
        offers_owed = 0;
        emit(result == RunOutcome::won ? EventKind::victory : EventKind::defeat);
    }
}

std::uint64_t World::digest() const {
    std::uint64_t hash = Random(random).next();
    const auto add = [&hash](std::uint64_t number) {
        Random mixer(hash ^ number);
        hash = std::uint64_t{mixer.next()} << 32U;
        hash |= mixer.next();
    };
    for (const float number :
         {own<Place>().position.x, own<Place>().position.y, own<Health>().points, own<Movement>().stamina}) {
        add(std::bit_cast<std::uint32_t>(number));
    }
    for (const WeaponRow& weapon : available_weapons) {
        add(row(own<Inventory>().ammunition, weapon_of(weapon)).value_or(-1));
    }
    add(stats.kills);
    add(events.alive);
    add(entities.all<Place>().size());
    if (toolbox.supplies) {
        add(std::bit_cast<std::uint64_t>(*toolbox.supplies));
        add(toolbox.heads.saved);
    }
    return hash;
}

}  // namespace shamble::rules
