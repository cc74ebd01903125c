#include <fmt/core.h>

#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// By Weapon.
constexpr std::array<std::string_view, weapon_count> weapon_models{"gun", "bomb", "fuel", "fuel", "monitor"};

bool is_objective(const World& world, const Supply& supply) {
    return !supply.id.empty() && std::ranges::any_of(world.story().goals, [&](const Goal& goal) {
        return goal.task == Goal::Task::take && goal.target == supply.id;
    });
}

}  // namespace

std::optional<Weapon> weapon_named(std::string_view item) {
    const auto* found = std::ranges::find(weapon_items, item);
    return found == weapon_items.end() ? std::nullopt
                                       : std::optional(static_cast<Weapon>(found - weapon_items.begin()));
}

std::string_view model_of_item(std::string_view item) {
    if (const std::optional<Weapon> weapon = weapon_named(item)) {
        return row(weapon_models, *weapon);
    }
    return item == "bat" ? "bat" : item == "medkit" ? "medkit" : "key";
}

std::string give(World& world, const std::string& item, int count) {
    auto& inventory = world.own<Inventory>();
    if (const std::optional<Weapon> weapon = weapon_named(item)) {
        const bool is_new = !row(inventory.ammunition, *weapon);
        Pickup pickup;
        row(pickup.ammunition, *weapon) = count;
        std::string taken = add_to_inventory(pickup, inventory, 1.0F);
        if (!is_new) {
            return taken;
        }
        auto& weapon_state = world.own<WeaponState>();
        weapon_state = {.weapon = *weapon, .swing = weapon_state.swing, .x_ray = weapon_state.x_ray};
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
    const glm::vec2 player = world.own<Place>().ground();
    for (const auto& [entity, placed] : world.entities.all<PlacedSupply>()) {
        const glm::vec2 at(placed.part->position);
        if (world.outcome != RunOutcome::playing || glm::distance(at, player) >= body.pickup_reach ||
            !world.collider.clear_between(player, at)) {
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
