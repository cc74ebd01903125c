// The systems, in the order in which Rules::tick runs them, and what they share with scripts.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

/// Counts kills, and finds what the swings and shots of some ticks ago came to.
void resolve_attacks(World& world);
/// Takes up what the crowd has damaged and broken.
void wear_barriers(World& world);
/// Hurts a player who is hemmed in by a packed crowd, whether or not it gets to bite.
void suffer_crush(World& world);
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

/// Takes up one change that the crowd has made: the doors and props that had those cells go too.
void break_cells(World& world, const CellChange& change);

/// In each tick of a drive: runs down the zombies that touch a vehicle. `half_size` is along and across its
/// heading, and `speed` is in metres a second, either way. At less than a walk it does nothing.
void plough(World& world, const Place& vehicle, float speed, glm::vec2 half_size);

/// Zombies a square metre in the fullest of the four squares of the density map that are nearest to a point.
float density_round(const World& world, glm::vec2 point);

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
