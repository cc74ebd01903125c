// The numbers of a siege, in metres and seconds, for a horde of 3,000.
//
// A horde that is g^4 times as large (g is the siege_growth) earns over g times the supplies, and each
// defence kills g^3 times as fast. So the defence keeps pace with any horde, while gates and walls fall
// behind.
#pragma once

#include "game/rules/tuning.hpp"

namespace shamble::rules {

/// The crowd's groups.
enum SiegeGroup : std::uint8_t { attacking, passengers, waiting };

struct AssaultTuning {
    float share = 0.0F;     ///< of the horde
    float arrival = 0.0F;   ///< at the walls, unless they are too far off for that
    float distance = 0.0F;  ///< from the walls, at which it gathers
    int masses = 1;
    std::array<float, 3> bearings{};  ///< of those, in degrees from straight ahead; a seed may mirror them
};
/// The last reaches the walls as the last flight lands.
inline constexpr std::array<AssaultTuning, 6> assault_tunings{{
    {0.06F, 55.0F, 90.0F, 1, {0.0F}},
    {0.11F, 175.0F, 125.0F, 1, {33.0F}},
    {0.15F, 300.0F, 130.0F, 1, {-33.0F}},
    {0.20F, 425.0F, 150.0F, 2, {12.0F, -44.0F}},
    {0.28F, 560.0F, 165.0F, 3, {-14.0F, 42.0F, 24.0F}},
    {0.20F, 705.0F, 200.0F, 2, {-6.0F, -28.0F}},
}};

struct SiegeTuning {
    float advance_seconds = 12.0F;  ///< for which the whole horde comes on at the start
    float assault_seconds = 70.0F;  ///< from an arrival to the upgrade that it earns
    float horde_density = 0.4F;     ///< a square metre; times g
    float civilians = 600.0F;       ///< times g^2
    float garrison = 15.0F;         ///< soldiers on the inner line; times g
    int most_squads = 60;
    float wander_speed = 0.08F;  ///< as a share; any faster, and the masses that wait would scatter
    /// So that the horde floods a street, and does not queue along its middle. See sim::SteeringTuning.
    float crowding = 0.6F;
    float jam_cost = 3.5F;
    float standing_gap = 0.48F;
    float time_gap = 0.07F;
    float catch_seconds = 1.5F;  ///< over g^1.5, so that a blaze's area keeps pace too

    int flights = 12;
    float flight_period = 60.0F;
    float first_landing = 45.0F;
    float call_seconds = 40.0F;  ///< before a landing
    float approach_seconds = 10.0F;
    float ground_seconds = 14.0F;
    float last_ground_seconds = 45.0F;
    float lift_off_seconds = 14.0F;

    float breach = 5.0F;  ///< zombies within a line; times g^2, as is the next
    float overrunning = 6.0F;
    float pad_reach = 8.0F;
    float overrun_seconds = 25.0F;
    float recovery_seconds = 50.0F;
};
inline constexpr SiegeTuning siege_tuning;

struct SiegeDifficulty {
    /// As a share of the usual. Gates would otherwise have to be so strong that no route led through them.
    float claws = 0.0F;
    // Supplies, times g.
    float at_first = 0.0F;
    float a_flight = 0.0F;
    float for_the_horde = 0.0F;  ///< if all of it were killed; times g^1.5, since its front is longer too
};
/// By Difficulty.
inline constexpr std::array<SiegeDifficulty, 3> siege_difficulties{{
    {0.0625F, 230.0F, 30.0F, 2100.0F},
    {0.0625F, 200.0F, 22.0F, 1650.0F},
    {0.1875F, 170.0F, 15.0F, 1300.0F},
}};

struct DefenceTuning {
    float gate_strength = 55.0F;
    float widest_gate = 12.0F;
    float gate_seconds = 0.8F;
    float barricade_strength = 30.0F;
    float longest_barricade = 12.0F;

    float turret_range = 32.0F;
    float turret_kills = 0.45F;   ///< a second; times g^3
    int turret_period = 18;       ///< ticks
    float burst_density = 1.6F;   ///< a square metre, that a burst's radius is sized for
    float squad = 3.0F;           ///< times g
    float soldier_kills = 0.15F;  ///< a second; times g^2

    float trap_radius = 2.5F;   ///< times the root of g
    float trap_density = 0.6F;  ///< a square metre; it is not wasted on fewer
    float trap_seconds = 12.0F;
    int trap_charges = 6;
    float lure_seconds = 22.0F;
    float rigged_radius = 6.0F;  ///< times g, as are the next four
    float tanker_radius = 8.5F;
    float bomb_radius = 5.5F;
    float bombs = 4.0F;
    float truck_seconds = 25.0F;
    float strike_seconds = 20.0F;  ///< from one air strike to the next

    float gun_range = 130.0F;
    int gun_period = 5;  ///< ticks; a shot kills g^3
    float gun_spread = 0.025F;
    float heating_seconds = 6.0F;
    float cooling_seconds = 12.0F;
    float truck_speed = 11.0F;
    float truck_acceleration = 6.0F;
    float truck_turning_radius = 6.0F;
    glm::vec2 truck_half_size{3.2F, 1.25F};
};
inline constexpr DefenceTuning defence_tuning;

inline float cubed(float number) {
    return number * number * number;
}

}  // namespace shamble::rules
