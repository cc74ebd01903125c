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
inline Rectangle area_of(const CellGrid& grid, glm::ivec2 first_cell, glm::ivec2 cells) {
    return {glm::vec2(first_cell) * grid.cell_size, glm::vec2(first_cell + cells) * grid.cell_size};
}
/// Those that only touch don't.
inline bool overlap(const Rectangle& one, const Rectangle& other) {
    return glm::all(glm::lessThan(glm::max(one.low, other.low), glm::min(one.high, other.high)));
}

/// Where the player's weapons start.
inline glm::vec3 hand_of(const World& world) {
    return world.own<Place>().position + glm::vec3(0.0F, 0.0F, strikes.hand_height);
}
/// Of a shot now: metres up for each metre ahead. A crowd without heights is shot at level.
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

/// The crowd's sides: the horde is one, and all who live are the other.
inline constexpr sim::Sides the_horde = sim::only_side(0);
inline constexpr sim::Sides the_living = sim::only_side(1);
constexpr bool is_zombie(sim::Kind kind) {
    return kind < sim::Kind::civilian;
}
/// Of the horde alone.
std::uint32_t zombies_killed(const sim::Events& events);

/// Sends the crowd a shot's ray, and notes it for when the crowd answers.
void shoot(World& world, PendingAttack shot, float knock_back, bool piercing);
/// The player's shot along their aim, or `aside` radians from it, up to the first wall or explosive. Returns
/// how far that is.
float shoot_from_hand(World& world, float range, const sim::Harm& harm, float burst = 0.0F,
                      float aside = 0.0F);
/// Whether the tick's commands have room for a strike that could be done without.
bool can_strike_again(const World& world);
/// A blast that spares the living and lights nothing.
void burst(World& world, glm::vec3 point, float radius);
void explode(World& world, glm::vec3 point, float radius);
void light_ground(World& world, glm::vec3 point, float radius, float seconds);
void note_ice(World& world, glm::vec2 centre, float radius);
bool is_on_ice(const World& world, glm::vec2 point);

/// Barrels and tankers, each with how near a bullet must pass.
struct ExplosiveThing {
    Entity entity{};
    glm::vec2 place{0.0F};
    float radius = 0.0F;
};
std::vector<ExplosiveThing> explosives_in(const World& world);

/// A bomb as it leaves the player's hand.
std::pair<Place, Projectile> bomb_thrown(const World& world, float range);
/// Where a bomb thrown now would explode.
glm::vec2 bomb_landing(const World& world, float range);

}  // namespace shamble::rules
