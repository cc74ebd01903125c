#include "game/rules/bot/search.hpp"

#include "game/rules/story/systems.hpp"

namespace shamble::rules {

bool has_room_for(const World& world, const Supply& supply) {
    const auto& inventory = world.own<Inventory>();
    const std::optional<Weapon> weapon = world.weapon_named(supply.item);
    return weapon ? row(inventory.ammunition, *weapon) < row(weapons, *weapon).ammunition.most
                  : supply.item != "medkit" || inventory.medkits < body.most_medkits;
}

std::vector<SearchTarget> search_targets(const World& world) {
    std::vector<SearchTarget> targets;
    const sim::DensityMap* map = world.events.density.get();
    if (world.goal() != nullptr && world.goal()->task == Goal::Task::kill && map != nullptr) {
        for (int index = 0; index < std::ssize(map->zombies); ++index) {
            // A square may straddle a wall, so each of its quarters is a target.
            for (int quarter = 0; quarter < 4 && map->zombies[index] > 0; ++quarter) {
                const glm::vec2 square(index % map->cells.x, index / map->cells.x);
                targets.push_back(
                    {(square + 0.25F + 0.5F * glm::vec2(quarter % 2, quarter / 2)) * map->cell_size,
                     std::nullopt, true});
            }
        }
    }
    const auto add = [&](Entity entity) {
        targets.push_back({world.entities.get<Place>(entity).ground(), entity});
    };
    for (const auto& [entity, person] : world.entities.all<Friend>()) {
        if (!person.met && !person.part->deeds.empty()) {
            add(entity);
        }
    }
    for (const auto& [entity, door] : world.entities.all<DoorState>()) {
        if (!door.open && can_open(world, door)) {
            add(entity);
        }
    }
    for (std::size_t index = 0; index < world.story_state.entered.size(); ++index) {
        if (const Trigger& trigger = world.story().triggers[index];
            !world.story_state.entered[index] && !trigger.deeds.empty()) {
            targets.push_back({trigger.box.centre()});
        }
    }
    return targets;
}

const SearchTarget* easiest_of(const World& world, const std::vector<SearchTarget>& targets, bool anywhere) {
    if (targets.empty()) {
        return nullptr;
    }
    const Terrain& terrain = world.terrain();
    const glm::vec2 here = world.own<Place>().ground();
    const Route home = route_to(world, here, 0.0F, anywhere ? glm::vec2(-1.0F) : here);
    const SearchTarget* easiest = nullptr;
    std::tuple<bool, bool, std::uint32_t> least;
    for (const SearchTarget& target : targets) {
        const bool is_door = target.subject && world.entities.has<DoorState>(*target.subject);
        const glm::vec2 spot = is_door || target.is_zombies
                                   ? target.place
                                   : free_spot_near(world.collider, target.place).value_or(target.place);
        if (const std::optional<std::uint32_t> cost = home.cost_from(terrain, spot)) {
            const bool shut_off =
                is_door || std::ranges::any_of(home.path_from(terrain, spot, *cost), [&](glm::vec2 point) {
                    return built_wall(terrain.at(terrain.cell_at(point))) != 0;
                });
            if (const std::tuple trouble(!target.is_zombies, shut_off, *cost);
                easiest == nullptr || trouble < least) {
                least = trouble;
                easiest = &target;
            }
        }
    }
    return easiest;
}

}  // namespace shamble::rules
