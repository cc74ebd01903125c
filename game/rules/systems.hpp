// The systems, in the order in which Rules::tick runs them, and what they share with scripts.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

/// Counts kills, and finds what the swings and shots of some ticks ago came to.
void resolve_attacks(World& world);
/// Takes up what the crowd has damaged and broken.
void wear_barriers(World& world);
/// Bites, medkits, mending and death.
void update_health(World& world);
void choose_upgrades(World& world);
void move_player(World& world);
/// The torch and the goggles.
void update_gear(World& world);
void take_aim(World& world);
void use_weapons(World& world);
void fly_projectiles(World& world);
void burn_fuses(World& world);
void burn_ground_fires(World& world);
void drop_supplies(World& world);
void collect_pickups(World& world);
void age_entities(World& world);

/// For a script outside stories, as it begins: the terrain becomes the besieged_terrain, if its rules have
/// that.
void besiege(World& world);

/// Where the player's weapons start.
inline glm::vec3 hand_of(const World& world) {
    return world.own<Place>().position + glm::vec3(0.0F, 0.0F, strikes.hand_height);
}
/// Of a shot now: metres up for each metre ahead.
float aim_slope(const World& world);
/// Whether the player can pick up what lies there.
bool is_at_hand(const World& world, glm::vec3 point);

/// Moves what fits from a pickup into the inventory, and says what that was.
std::string add_to_inventory(const Pickup& pickup, Inventory& inventory, float share);
void hurt_player(World& world, float harm, glm::vec2 towards_cause,
                 std::string_view if_fatal = "The horde got you");
/// Sets off the explosives in a sector, after `delay` ticks and the time that a blast takes to get there.
void ignite_explosives(World& world, const sim::Sector& sector, int delay);
void flash(World& world, glm::vec3 position, const Glow& glow, float seconds);

/// A bomb as it leaves the player's hand.
std::pair<Place, Projectile> bomb_thrown(const World& world, float range);
/// Where a bomb thrown now would explode.
glm::vec2 bomb_landing(const World& world, float range);

}  // namespace shamble::rules
