#include <fmt/format.h>

#include <algorithm>

#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr DropKind medkit_drop{.model = "medkit", .weight = 1.6F, .colour = {0.6F, 2.8F, 0.9F}};

/// The weapon whose ammunition drops next, or null for a medkit. The less of a thing the player has, the
/// likelier it is.
const WeaponRow* draw_drop(World& world) {
    const auto& inventory = world.own<Inventory>();
    float total = 0.0F;
    const auto is_drawn = [&](const DropKind& kind, int held, int most) {
        const float weight = kind.weight * static_cast<float>(most - held) / static_cast<float>(most);
        total += weight;
        return world.random.between(0.0F, total) < weight;
    };
    const WeaponRow* drawn = &weapons.front();
    for (const WeaponRow& weapon : world.available_weapons) {
        const int most = weapon.ammunition.most;
        const int held = row(inventory.ammunition, weapon_of(weapon)).value_or(most);
        drawn = is_drawn(weapon.drop, held, most) ? &weapon : drawn;
    }
    return is_drawn(medkit_drop, inventory.medkits, body.most_medkits) ? nullptr : drawn;
}

/// Where the nearest of this tick's dead fell, if the player could stand there.
std::optional<glm::vec2> spot_among_the_dead(const World& world) {
    const glm::vec2 player = world.own<Place>().ground();
    const std::vector<sim::Kill>& killed = world.events.killed;
    const auto nearest = std::ranges::min_element(
        killed, {}, [player](const sim::Kill& kill) { return glm::distance(kill.position, player); });
    return nearest == killed.end() ? std::nullopt : free_spot_near(world.collider, nearest->position);
}

}  // namespace

bool is_at_hand(const World& world, glm::vec3 point) {
    const auto& player = world.own<Place>();
    return glm::distance(glm::vec2(point), player.ground()) < body.pickup_reach &&
           std::abs(world.collider.floor_at(point) - player.position.z) < body.height &&
           world.collider.clear_between(player.ground(), point);
}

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
                 weapons[weapon].ammunition.most, weapons[weapon].ammunition.name);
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
    std::optional<glm::vec2> fallen;
    if (world.versioned.drops_at_kills) {
        fallen = spot_among_the_dead(world);
        if (!fallen) {
            return;
        }
    }
    const auto& place = world.own<Place>();
    const auto bearing =
        static_cast<Heading>(place.heading + world.random.below(quarter_turn) - quarter_turn / 2);
    const glm::vec2 spot =
        fallen ? *fallen
               : world.collider.slide(place.ground(),
                                      direction_of(bearing) * world.random.between(3.0F, 6.0F), body.radius);
    const WeaponRow* weapon = draw_drop(world);
    if (world.story_state.ending ||
        (weapon != nullptr && !row(world.own<Inventory>().ammunition, weapon_of(*weapon)))) {
        return;  // A story says where weapons are found.
    }
    const DropKind& kind = weapon != nullptr ? weapon->drop : medkit_drop;
    Pickup pickup{.medkits = weapon != nullptr ? 0 : 1};
    if (weapon != nullptr) {
        row(pickup.ammunition, weapon_of(*weapon)) = weapon->ammunition.in_a_drop;
    }
    world.entities.create(Place{{spot, world.collider.floor_at(spot) + 0.4F}, bearing}, pickup,
                          PropModel{std::string(kind.model), 1.5F},
                          Glow{.colour = kind.colour, .range = 4.0F, .height = 1.0F},
                          Lifetime{ticks_in(run_tuning.drop_seconds)});
    world.kills_since_drop = 0;
    world.next_drop_tick = world.tick + ticks_in(row(difficulties, world.difficulty).drop_gap);
}

void collect_pickups(World& world) {
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        if (world.outcome == RunOutcome::playing &&
            is_at_hand(world, world.entities.get<Place>(entity).position)) {
            world.emit(EventKind::pickup,
                       add_to_inventory(pickup, world.own<Inventory>(), world.own<Abilities>().supplies));
            world.entities.destroy(entity);
            return;
        }
    }
}

}  // namespace shamble::rules
