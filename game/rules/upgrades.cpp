#include "game/rules/upgrades.hpp"

#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr std::size_t choices_an_offer = 3;

template <Perk Which>
void grant(Abilities& own) {
    own.perks |= 1U << static_cast<unsigned>(Which);
}

constexpr auto upgrade_table = std::to_array<Upgrade>({
    // name, effect, since, most, apply, is plain, needs tools
    {"Thick skin", "25 more health", 1, 3, [](Abilities& own) { own.most_health += 25.0F; }, true},
    {"Leather jacket", "A fifth less harm", 1, 3, [](Abilities& own) { own.harm_taken *= 0.8F; }, true},
    {"Mending", "Wounds slowly heal", 1, 2, [](Abilities& own) { own.mending += 0.3F; }},
    {"Marathon", "Sprint faster, for longer", 1, 3,
     [](Abilities& own) {
         own.sprint_speed += 0.4F;
         own.sprint_seconds += 2.5F;
     },
     true},
    {"Nailed bat", "More damage and reach", 1, 3,
     [](Abilities& own) {
         own.melee_damage += 45;
         own.melee_range += 0.25F;
     },
     true},
    {"Steel cores", "Bullets go through them all", 1, 1, [](Abilities& own) { own.piercing = true; }},
    {"Heavy charge", "Bombs blast 2 m farther", 1, 3, [](Abilities& own) { own.bomb_radius += 2.0F; }, true},
    {"Long nozzle", "Fire and frost go 2.5 m farther", 1, 3, [](Abilities& own) { own.spray_range += 2.5F; },
     true},
    {"Scavenger", "Half as much again in drops", 1, 2, [](Abilities& own) { own.supplies += 0.5F; }, true},

    {"Brittle ice", "The frozen shatter in chains", 2, 1, grant<Perk::brittle_ice>},
    {"Frost rounds", "Some bullets freeze all round", 2, 1, grant<Perk::frost_rounds>},
    {"Tracer rounds", "Some bullets start fires", 2, 1, grant<Perk::incendiary_rounds>},
    {"Ricochets", "Bullets glance off into others", 2, 1, grant<Perk::ricochets>},
    {"Pyres", "The burnt may light new fires", 2, 1, grant<Perk::pyres>},
    {"Napalm", "Blasts leave burning ground", 2, 1, grant<Perk::napalm>},
    {"Cluster charges", "Blasts throw out bomblets", 2, 1, grant<Perk::cluster_bombs>},
    {"Cold snap", "Blasts freeze those they spare", 2, 1, grant<Perk::cold_snap>},
    {"Whirlwind", "The bat hurls back all round you", 2, 1, grant<Perk::whirlwind>},
    {"Stampede", "Sprinting bowls them over", 2, 1, grant<Perk::stampede>},
    {"Bloodlust", "Kills close by heal you", 2, 1, grant<Perk::bloodlust>},
    {"Live wire", "Gates and barricades burn them", 2, 1, grant<Perk::live_wire>, false, true},
    {"Rigged", "Turrets and lures end in a blast", 2, 1, grant<Perk::rigged>, false, true},
});
static_assert(std::ranges::is_sorted(upgrade_table, {}, &Upgrade::since) &&
                  upgrade_table.back().since <= latest_version,
              "a new upgrade goes last, and comes with the latest rules");

void deal_offer(World& world) {
    std::vector<const Upgrade*> deck;
    for (const Upgrade& upgrade : world.available_upgrades) {
        if (std::ranges::count(world.own<Inventory>().upgrades, &upgrade) < upgrade.most &&
            (!upgrade.is_plain || world.versioned.deals_plain_upgrades) &&
            (!upgrade.needs_tools || !world.toolbox.tools.empty())) {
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
