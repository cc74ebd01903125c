#include "game/rules/story/leads.hpp"

#include "game/rules/story/systems.hpp"

namespace shamble::rules {

bool has_room_for(const World& world, const Supply& supply) {
    const auto& inventory = world.own<Inventory>();
    const std::optional<Weapon> weapon = weapon_named(supply.item);
    return weapon ? row(inventory.ammunition, *weapon) < row(weapons, *weapon).most
                  : supply.item != "medkit" || inventory.medkits < body.most_medkits;
}

std::vector<Lead> leads_in(const World& world) {
    std::vector<Lead> leads;
    const sim::DensityMap* map = world.events.density.get();
    if (world.goal() != nullptr && world.goal()->task == Goal::Task::kill && map != nullptr) {
        for (int index = 0; index < std::ssize(map->zombies); ++index) {
            // A square may straddle a wall, so each of its quarters is a lead.
            for (int quarter = 0; quarter < 4 && map->zombies[index] > 0; ++quarter) {
                const glm::vec2 square(index % map->cells.x, index / map->cells.x);
                leads.push_back(
                    {(square + 0.25F + 0.5F * glm::vec2(quarter % 2, quarter / 2)) * map->cell_size,
                     std::nullopt, true});
            }
        }
    }
    const auto add = [&](Entity entity) {
        leads.push_back({world.entities.get<Place>(entity).ground(), entity});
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
            leads.push_back({trigger.box.centre()});
        }
    }
    return leads;
}

const Lead* easiest_of(const World& world, const std::vector<Lead>& leads, bool anywhere) {
    if (leads.empty()) {
        return nullptr;
    }
    const Terrain& terrain = world.terrain();
    const glm::vec2 here = world.own<Place>().ground();
    const Route home = route_to(world, here, 0.0F, anywhere ? glm::vec2(-1.0F) : here);
    const Lead* easiest = nullptr;
    std::tuple<bool, bool, std::uint32_t> least;
    for (const Lead& lead : leads) {
        const bool is_door = lead.subject && world.entities.has<DoorState>(*lead.subject);
        const glm::vec2 spot = is_door || lead.is_quarry
                                   ? lead.place
                                   : free_spot_near(world.collider, lead.place).value_or(lead.place);
        if (const std::optional<std::uint32_t> cost = home.cost_from(terrain, spot)) {
            const bool shut_off =
                is_door || std::ranges::any_of(home.path_from(terrain, spot, *cost), [&](glm::vec2 point) {
                    return terrain.at(terrain.cell_at(point)).wall != 0;
                });
            if (const std::tuple trouble(!lead.is_quarry, shut_off, *cost);
                easiest == nullptr || trouble < least) {
                least = trouble;
                easiest = &lead;
            }
        }
    }
    return easiest;
}

}  // namespace shamble::rules
