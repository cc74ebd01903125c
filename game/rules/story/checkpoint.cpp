#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

bool lists(const std::vector<std::size_t>& numbers, std::size_t number) {
    return std::ranges::count(numbers, number) > 0;
}

}  // namespace

Checkpoint checkpoint_of(const World& world, std::size_t goal) {
    const Story& story = world.story();
    const auto& inventory = world.own<Inventory>();
    Progress progress{.health = world.own<Health>().points,
                      .gait = world.own<Movement>().gait,
                      .bat = inventory.bat,
                      .weapon = world.own<WeaponState>().weapon,
                      .ammunition = inventory.ammunition,
                      .medkits = inventory.medkits,
                      .keys = inventory.keys,
                      .kills = world.stats.kills,
                      .ticks = world.story_state.earlier_ticks + world.stats.ticks_played,
                      .breaches = world.story_state.breaches};
    for (const auto& [entity, door] : world.entities.all<DoorState>()) {
        if (door.open) {
            progress.open_doors.push_back(door.part - story.doors.data());
        }
    }
    std::vector<bool> lying(story.supplies.size());
    for (const auto& [entity, placed] : world.entities.all<PlacedSupply>()) {
        lying[placed.part - story.supplies.data()] = true;
    }
    for (std::size_t supply = 0; supply < lying.size(); ++supply) {
        if (!lying[supply]) {
            progress.taken.push_back(supply);
        }
    }
    for (std::size_t trigger = 0; trigger < story.triggers.size(); ++trigger) {
        if (world.story_state.entered[trigger]) {
            progress.entered.push_back(trigger);
        }
    }
    std::ranges::transform(world.story_state.active_waves, std::back_inserter(progress.waves),
                           &ActiveWave::wave);
    for (const auto& [entity, person] : world.entities.all<Friend>()) {
        const bool on_errand = !person.following && !person.way.empty();
        progress.people.push_back({on_errand ? person.way.back() : world.entities.get<Place>(entity).ground(),
                                   person.met, person.following});
    }
    return {goal, world.own<Place>().ground(), world.own<Place>().heading, std::move(progress)};
}

void restore(World& world, const Progress& progress) {
    const Story& story = world.story();
    world.own<Health>().points = std::max(progress.health, story_tuning.least_restored_health);
    set_gait(world, progress.gait);
    world.own<WeaponState>().weapon = progress.weapon;
    world.own<Inventory>() = {.ammunition = progress.ammunition,
                              .medkits = progress.medkits,
                              .bat = progress.bat,
                              .keys = progress.keys};
    world.stats.kills = progress.kills;
    world.story_state.earlier_ticks = progress.ticks;

    for (auto& [entity, door] : world.entities.all<DoorState>()) {
        door.open = lists(progress.open_doors, door.part - story.doors.data());
    }
    for (const auto& [first_cell, cells, floor] : progress.breaches) {
        if (world.terrain().contains(first_cell)) {
            break_cells(world, CellChange{first_cell, cells, {.floor = floor}}.within(world.terrain().cells));
        }
    }
    for (const auto& [entity, placed] : std::map(world.entities.all<PlacedSupply>())) {
        if (lists(progress.taken, placed.part - story.supplies.data())) {
            world.entities.destroy(entity);
        }
    }
    for (std::size_t trigger = 0; trigger < story.triggers.size(); ++trigger) {
        world.story_state.entered[trigger] = lists(progress.entered, trigger);
    }
    for (auto& [entity, person] : world.entities.all<Friend>()) {
        if (const auto index = static_cast<std::size_t>(person.part - story.people.data());
            index < progress.people.size()) {
            const Progress::Whereabouts& saved = progress.people[index];
            world.entities.add(entity, Place{world.collider.standing_at(saved.position),
                                             world.entities.get<Place>(entity).heading});
            person.met = saved.met;
            person.following = saved.following;
        }
    }
}

}  // namespace shamble::rules
