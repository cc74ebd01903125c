#include <fmt/format.h>

#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

bool is_objective(const World& world, const Supply& supply) {
    return !supply.id.empty() && std::ranges::any_of(world.story().goals, [&](const Goal& goal) {
        return goal.task == Goal::Task::take && goal.target == supply.id;
    });
}

}  // namespace

ItemModel model_of_item(std::string_view item) {
    const auto* weapon = std::ranges::find(weapons, item, &WeaponRow::item);
    return weapon != weapons.end() ? weapon->model
                                   : ItemModel{item == "bat"      ? "bat"
                                               : item == "medkit" ? "medkit"
                                                                  : "key"};
}

std::string give(World& world, const std::string& item, int count) {
    auto& inventory = world.own<Inventory>();
    if (const std::optional<Weapon> weapon = world.weapon_named(item)) {
        const bool is_new = !row(inventory.ammunition, *weapon);
        Pickup pickup;
        row(pickup.ammunition, *weapon) = count;
        std::string taken = add_to_inventory(pickup, inventory, 1.0F);
        if (!is_new) {
            return taken;
        }
        world.own<WeaponState>().take_in_hand(*weapon);
        ++world.story_state.access_changes;
        return fmt::format("{}   {}", row(weapons, *weapon).name, taken);
    }
    if (item == "medkit") {
        return add_to_inventory({.medkits = count}, inventory, 1.0F);
    }
    ++world.story_state.access_changes;
    if (item == "bat") {
        inventory.bat = true;
        return "Bat";
    }
    if (std::ranges::count(inventory.keys, item) == 0) {
        inventory.keys.push_back(item);
    }
    return "+ " + item;
}

void collect_supplies(World& world) {
    for (const auto& [entity, placed] : world.entities.all<PlacedSupply>()) {
        if (world.outcome != RunOutcome::playing || !is_at_hand(world, placed.part->position)) {
            continue;
        }
        // What there is no room for stays, to come back to.
        std::string taken = give(world, placed.part->item, placed.part->count);
        if (!taken.empty() || is_objective(world, *placed.part)) {
            world.emit(EventKind::pickup, std::move(taken));
            world.entities.destroy(entity);
            return;
        }
    }
}

}  // namespace shamble::rules
