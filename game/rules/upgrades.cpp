#include "game/rules/upgrades.hpp"

#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr std::size_t choices_an_offer = 3;

constexpr auto upgrade_table = std::to_array<Upgrade>({
    // name, effect, since, most, apply
    {"Thick skin", "25 more health", 1, 3, [](Abilities& own) { own.most_health += 25.0F; }},
    {"Leather jacket", "A fifth less harm", 1, 3, [](Abilities& own) { own.harm_taken *= 0.8F; }},
    {"Mending", "Wounds slowly heal", 1, 2, [](Abilities& own) { own.mending += 0.3F; }},
    {"Marathon", "Sprint faster, for longer", 1, 3,
     [](Abilities& own) {
         own.sprint_speed += 0.4F;
         own.sprint_seconds += 2.5F;
     }},
    {"Nailed bat", "More damage and reach", 1, 3,
     [](Abilities& own) {
         own.melee_damage += 45;
         own.melee_range += 0.25F;
     }},
    {"Steel cores", "Bullets go through them all", 1, 1, [](Abilities& own) { own.piercing = true; }},
    {"Heavy charge", "Bombs blast 2 m farther", 1, 3, [](Abilities& own) { own.bomb_radius += 2.0F; }},
    {"Long nozzle", "Fire and frost go 2.5 m farther", 1, 3, [](Abilities& own) { own.spray_range += 2.5F; }},
    {"Scavenger", "Half as much again in drops", 1, 2, [](Abilities& own) { own.supplies += 0.5F; }},
});
static_assert(std::ranges::is_sorted(upgrade_table, {}, &Upgrade::since) &&
                  upgrade_table.back().since <= latest_version,
              "a new upgrade goes last, and comes with the latest rules");

void deal_offer(World& world) {
    std::vector<const Upgrade*> deck;
    for (const Upgrade& upgrade : world.available_upgrades) {
        if (std::ranges::count(world.own<Inventory>().upgrades, &upgrade) < upgrade.most) {
            deck.push_back(&upgrade);
        }
    }
    while (world.offer.size() < choices_an_offer && !deck.empty()) {
        const auto drawn = deck.begin() + world.random.below(deck.size());
        world.offer.push_back(*drawn);
        deck.erase(drawn);
    }
}

}  // namespace

std::span<const Upgrade> upgrades_of_version(int version) {
    return rows_of_version(upgrade_table, version);
}

void choose_upgrades(World& world) {
    for (std::size_t choice = 0; choice < world.offer.size(); ++choice) {
        if (world.controls.down(
                static_cast<Button>(static_cast<std::size_t>(Button::first_choice) + choice))) {
            const Upgrade* chosen = world.offer[choice];
            auto& abilities = world.own<Abilities>();
            const float health_before = abilities.most_health;
            chosen->apply(abilities);
            world.own<Health>().points += abilities.most_health - health_before;
            world.own<Inventory>().upgrades.push_back(chosen);
            world.emit(EventKind::upgrade, std::string(chosen->name));
            world.offer.clear();
        }
    }
    if (world.offer.empty() && world.offers_owed > 0) {
        --world.offers_owed;
        deal_offer(world);
    }
}

}  // namespace shamble::rules
