#include <fmt/core.h>

#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

struct DropKind {
    const char* model;
    std::optional<Weapon> weapon;  ///< otherwise it is a medkit
    float weight;                  ///< when the player has none of it
    glm::vec3 colour;
};

constexpr std::array<DropKind, 6> drop_kinds{{
    {"ammo", Weapon::gun, 3.0F, {2.4F, 2.0F, 0.7F}},
    {"bomb", Weapon::bomb, 2.0F, {3.0F, 0.7F, 0.4F}},
    {"fuel", Weapon::flamethrower, 2.0F, {3.0F, 1.3F, 0.3F}},
    {"fuel", Weapon::freeze, 1.0F, {0.5F, 1.8F, 3.4F}},
    {"ammo", Weapon::x_ray, 0.3F, {1.8F, 0.8F, 3.2F}},
    {"medkit", std::nullopt, 1.6F, {0.6F, 2.8F, 0.9F}},
}};

/// The less of a thing the player has, the likelier its drop.
const DropKind& draw_drop(World& world) {
    const auto& inventory = world.own<Inventory>();
    const DropKind* drawn = &drop_kinds.front();
    float total = 0.0F;
    for (const DropKind& kind : drop_kinds) {
        const int most = kind.weapon ? row(weapons, *kind.weapon).most : body.most_medkits;
        const int held =
            kind.weapon ? row(inventory.ammunition, *kind.weapon).value_or(most) : inventory.medkits;
        const float weight = kind.weight * static_cast<float>(most - held) / static_cast<float>(most);
        total += weight;
        drawn = world.random.between(0.0F, total) < weight ? &kind : drawn;
    }
    return *drawn;
}

}  // namespace

std::string add_to_inventory(const Pickup& pickup, Inventory& inventory, float share) {
    std::string taken;
    const auto take = [&taken](int& held, int offered, int most, std::string_view name) {
        if (const int count = std::min(offered, most - held); count > 0) {
            held += count;
            taken += fmt::format("{}+{} {}", taken.empty() ? "" : "   ", count,
                                 count == 1 && name.ends_with('s') ? name.substr(0, name.size() - 1) : name);
        }
    };
    for (std::size_t weapon = 0; weapon < weapon_count; ++weapon) {
        if (pickup.ammunition[weapon] > 0) {
            int held = inventory.ammunition[weapon].value_or(0);
            take(held, static_cast<int>(static_cast<float>(pickup.ammunition[weapon]) * share),
                 weapons[weapon].most, weapons[weapon].ammunition_name);
            inventory.ammunition[weapon] = held;
        }
    }
    take(inventory.medkits, pickup.medkits, body.most_medkits, "medkits");
    return taken;
}

void drop_supplies(World& world) {
    world.kills_since_drop += world.events.kills;
    if (world.kills_since_drop < row(difficulties, world.difficulty).kills_a_drop ||
        world.tick < world.next_drop_tick || world.own<Inventory>().endless) {
        return;
    }
    // The crowd doesn't say where each one fell, so drops land a few steps ahead of the player.
    const auto& place = world.own<Place>();
    const auto bearing =
        static_cast<Heading>(place.heading + world.random.below(quarter_turn) - quarter_turn / 2);
    const glm::vec2 spot = world.collider.slide(
        place.ground(), direction_of(bearing) * world.random.between(3.0F, 6.0F), body.radius);
    const DropKind& kind = draw_drop(world);
    if (world.story_state.ending || (kind.weapon && !row(world.own<Inventory>().ammunition, *kind.weapon))) {
        return;  // A story says where weapons are found.
    }
    Pickup pickup{.medkits = kind.weapon ? 0 : 1};
    if (kind.weapon) {
        row(pickup.ammunition, *kind.weapon) = row(weapons, *kind.weapon).in_a_drop;
    }
    world.entities.create(Place{{spot, 0.4F}, bearing}, pickup, PropModel{kind.model, 1.5F},
                          Glow{.colour = kind.colour, .range = 4.0F, .height = 1.0F},
                          Lifetime{ticks_in(run_tuning.drop_seconds)});
    world.kills_since_drop = 0;
    world.next_drop_tick = world.tick + ticks_in(row(difficulties, world.difficulty).drop_gap);
}

void collect_pickups(World& world) {
    const glm::vec2 player = world.own<Place>().ground();
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        const glm::vec2 at = world.entities.get<Place>(entity).ground();
        if (world.outcome == RunOutcome::playing && glm::distance(at, player) < body.pickup_reach &&
            world.collider.clear_between(player, at)) {
            world.emit(EventKind::pickup,
                       add_to_inventory(pickup, world.own<Inventory>(), world.own<Abilities>().supplies));
            world.entities.destroy(entity);
            return;
        }
    }
}

}  // namespace shamble::rules
