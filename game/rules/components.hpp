// What entities are made of. Metres, and ticks for all that counts down.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "game/rules/controls.hpp"
#include "game/rules/entities.hpp"
#include "game/rules/upgrades.hpp"
#include "game/rules/weapons/weapon_table.hpp"
#include "level/story/story.hpp"

namespace shamble::rules {

struct Place {
    glm::vec3 position{0.0F};
    Heading heading = quarter_turn;
    glm::vec3 previous = position;  ///< a tick ago, for drawing between ticks

    glm::vec2 ground() const { return position; }
    glm::vec2 facing() const { return direction_of(heading); }
    glm::vec3 between_ticks(float blend) const { return glm::mix(previous, position, blend); }
};

struct Movement {
    glm::vec2 velocity{0.0F};  ///< metres a second
    float walked = 0.0F;
    float stamina = 1.0F;  ///< from 0 to 1
    bool winded = false;   ///< then there is no sprinting, and the bat is slow, until some stamina is back
    bool sprinting = false;
    Gait gait = Gait::fit;
    float falling = 0.0F;  ///< metres a second
};

struct Health {
    float points = 100.0F;
    bool immortal = false;
    int grace = 0;
};

struct WeaponState {
    Weapon weapon = Weapon::gun;
    int cooldown = 0;
    int swing = 0;  ///< what is left of the bat's
    int held = 0;   ///< for how long the weapon's button has been down
    int x_ray = 0;

    std::optional<float> throw_range;  ///< while a throw is being aimed

    /// The bat's swing and the x-ray go on.
    void take_in_hand(Weapon taken) { *this = {.weapon = taken, .swing = swing, .x_ray = x_ray}; }
};

struct Gear {
    bool torch = true;
    bool goggles = false;
    float charge = 1.0F;  ///< of the goggles, from 0 to 1
};

struct Inventory {
    /// By Weapon; nothing for one that has not been found.
    std::array<std::optional<int>, weapon_count> ammunition{};
    bool endless = false;
    int medkits = 0;
    std::vector<const Upgrade*> upgrades;
    bool bat = true;
    std::vector<std::string> keys;
};

struct Pickup {
    std::array<int, weapon_count> ammunition{};
    int medkits = 0;
};

/// A bomb in the air.
struct Projectile {
    glm::vec3 velocity{0.0F};
    int ticks_left = 0;
    float blast_radius = 0.0F;
};

/// One of Level::props that blows up.
struct Explosive {
    std::size_t prop = 0;
};

/// An explosive that has been set off.
struct Fuse {
    int ticks_left = 0;
};

/// Burning ground, which lights the zombies that cross it.
struct GroundFire {
    float radius = 0.0F;
};

/// A point light. With a Lifetime it fades.
struct Glow {
    glm::vec3 colour{1.0F};  ///< linear: how bright a white surface is a metre away
    float range = 0.0F;
    float flicker = 0.0F;
    float height = 0.0F;  ///< above the entity's place
};

/// A sound that loops at the entity's place.
struct SoundLoop {
    std::string sound;  ///< as a level names it
};

/// The shipped prop as which it is drawn.
struct PropModel {
    std::string name;
    float scale = 1.0F;
};

/// It is not drawn.
struct Hidden {};

struct Lifetime {
    int ticks = 0;
    int age = 0;
};

// The parts of a level's story, which outlives them.

struct DoorState {
    const Door* part = nullptr;
    bool open = false;
    bool blocking = false;   ///< its cells are wall
    float swing = 0.0F;      ///< from 0, shut, to 1
    bool backwards = false;  ///< it swings against its heading
    float damage = 0.0F;     ///< as a share of its strength
    std::uint64_t struck_tick = 0;

    /// Then it is open for good.
    bool broken() const { return damage >= 1.0F && open; }
};

struct PlacedSupply {
    const Supply* part = nullptr;
};

struct Friend {
    const Person* part = nullptr;
    bool met = false;
    bool following = false;
    std::deque<glm::vec2> way;  ///< the points that they have yet to walk through
    float walked = 0.0F;
    float speed = 0.0F;  ///< metres a second
};

/// The player is in one of Level::props, which drives off.
struct Ride {
    std::size_t prop = 0;
    float speed = 0.0F;  ///< metres a second
};

/// What a tool has put down. Its Place faces the way that it aims, drives or bars.
struct Defence {
    Tool tool = Tool::none;
    float health = 1.0F;  ///< as a share
    Rectangle area;       ///< the cells of a gate or a barricade, or what an air strike covers
    bool open = false;    ///< of a gate: the player wants it so
    float swing = 0.0F;   ///< of a gate: from 0, shut, to 1
    /// From 0 to 1: a mounted gun's heat, the fuel that a truck or a fire trap has used, or how far a lure or
    /// an air strike has run.
    float spent = 0.0F;
    int ticks = 0;       ///< until it can fire again
    int threatened = 0;  ///< ticks for which zombies may be near enough to bite it
    float speed = 0.0F;  ///< of a truck, in metres a second
    int price = 0;       ///< that was paid
};

/// The player is at a mounted gun, or in a truck.
struct Manning {
    Entity defence{};
};

using Entities = EntityStore<Place, Movement, Health, Abilities, WeaponState, Gear, Inventory, Pickup,
                             Projectile, Explosive, Fuse, GroundFire, Glow, SoundLoop, PropModel, Hidden,
                             Lifetime, DoorState, PlacedSupply, Friend, Ride, Defence, Manning>;

}  // namespace shamble::rules
