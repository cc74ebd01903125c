// The numbers of the game, in metres and seconds. A change that alters a run goes behind a value of
// versions.hpp.
#pragma once

#include <array>
#include <cstdint>

#include "game/rules/table.hpp"
#include "sim/messages.hpp"

namespace shamble::rules {

inline constexpr float tick_seconds = 1.0F / sim::ticks_per_second;

constexpr int ticks_in(float seconds) {
    return static_cast<int>(seconds * sim::ticks_per_second);
}

/// What an upgrade can make work in another way. perks.cpp has most of them.
enum class Perk : std::uint8_t {
    brittle_ice,
    frost_rounds,
    incendiary_rounds,
    ricochets,
    pyres,
    napalm,
    cluster_bombs,
    cold_snap,
    whirlwind,
    stampede,
    bloodlust,
    live_wire,
    rigged,
};

/// All that upgrades or a story can change about the player.
struct Abilities {
    float most_health = 100.0F;
    float mending = 0.0F;     ///< health a second
    float harm_taken = 1.0F;  ///< as a share
    float jog_speed = 4.0F;
    float sprint_speed = 6.8F;
    float sprint_seconds = 5.0F;
    float melee_range = 2.3F;
    int melee_damage = 60;
    bool piercing = false;
    float bomb_radius = 7.0F;
    float spray_range = 7.0F;
    float supplies = 1.0F;    ///< what a pickup gives, as a share
    std::uint32_t perks = 0;  ///< a bit for each

    bool has(Perk perk) const { return ((perks >> static_cast<unsigned>(perk)) & 1U) != 0; }
};

struct BodyTuning {
    float radius = 0.3F;
    float acceleration = 36.0F;
    float backing_speed = 0.62F;    ///< as a share, so that a runner can't be outrun and fought at once
    float recovery_seconds = 7.0F;  ///< from no stamina to full
    float second_wind = 0.35F;      ///< the stamina at which a winded player can sprint again
    float step_length = 1.6F;
    float bite_grace = 0.35F;  ///< after a bite others do nothing, so a mob kills in seconds, not at once
    float medkit_health = 50.0F;
    int most_medkits = 3;
    float goggle_seconds = 12.0F;
    float recharge_seconds = 24.0F;
    float least_charge = 0.2F;  ///< at which the goggles come on
    float pickup_reach = 1.7F;
    float height = 1.8F;
    float harmless_fall = 4.75F;
    float fall_harm = 15.0F;  ///< for each metre more
};
inline constexpr BodyTuning body;

struct StrikeTuning {
    float hand_height = 1.3F;
    int melee_ticks = 28;
    int winded_melee_ticks = 54;
    float melee_stamina = 0.11F;
    float melee_cos_half_angle = 0.42F;
    float melee_knock_back = 5.0F;
    sim::Harm bullet{.damage = 100, .knock_back = 2.0F};
    float gun_range = 60.0F;
    float gun_noise = 50.0F;
    float spray_cos_half_angle = 0.9F;
    float x_ray_seconds = 8.0F;
    float longest_throw = 15.0F;
    float throw_swing_seconds = 3.0F;  ///< for the range to go out and back
    float gravity = 22.0F;
    sim::Harm blast{.damage = 420, .knock_back = 9.0F, .lift = 13.0F};
    float blast_noise = 90.0F;
    float blast_self_harm = 24.0F;    ///< at the centre; none at the rim
    float barrel_radius = 9.0F;       ///< of its blast
    float barrel_target = 0.5F;       ///< how near a bullet must pass
    float chain_speed = 28.0F;        ///< at which blasts pass from barrel to barrel
    float cooking_seconds = 0.6F;     ///< from a flame to the blast
    float ground_fire_radius = 2.5F;  ///< of the fire that a barrel leaves
    float ground_fire_seconds = 7.0F;
};
inline constexpr StrikeTuning strikes;

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array difficulty_names{"easy", "normal", "hard"};

struct DifficultyTuning {
    float bite = 0.0F;          ///< health
    float bite_seconds = 0.0F;  ///< from one to the next; the first lands after half of it
    float zombie_speed = 0.0F;  ///< scales the crowd's own speeds
    float packs = 0.0F;         ///< scales HordeWave::packs
    float runners = 0.0F;       ///< the share of packs that are all runners, from the third wave
    float far_distance = 0.0F;  ///< scaled by HordeWave::far_distance
    std::uint32_t kills_a_drop = 0;
    float drop_gap = 0.0F;  ///< the least time between drops
    float score = 0.0F;     ///< scales the score
};
inline constexpr std::array<DifficultyTuning, 3> difficulties{{
    // bite, every, speed, packs, runners, far, kills, gap, score
    {3.0F, 1.0F, 1.0F, 0.7F, 0.0F, 120.0F, 8, 5.0F, 0.5F},
    {7.0F, 0.7F, 1.15F, 1.2F, 0.15F, 90.0F, 20, 10.0F, 1.0F},
    {14.0F, 0.45F, 1.35F, 2.2F, 0.4F, 65.0F, 50, 24.0F, 2.0F},
}};

/// Packs come from round the corner. The far horde is the rest, and gathers out of sight.
struct HordeWave {
    float seconds = 65.0F;
    float packs = 0.0F;        ///< zombies in all its packs together
    float horde_share = 0.0F;  ///< of the peak size, which the far horde makes up
    float far_distance = 1.5F;
    bool far_horde_chases = false;  ///< otherwise it waits to be disturbed
    float lining_share = 0.0F;      ///< in place of `horde_share`, if the horde lines the road
};
inline constexpr std::array<HordeWave, 8> waves{{
    {.packs = 36, .lining_share = 0.2F},
    {.packs = 60, .lining_share = 0.21F},
    {.packs = 100, .horde_share = 0.001F, .lining_share = 0.22F},
    {.packs = 150, .horde_share = 0.004F, .lining_share = 0.23F},
    {.packs = 210, .horde_share = 0.015F, .lining_share = 0.24F},
    {.packs = 280, .horde_share = 0.06F, .lining_share = 0.25F},
    {.packs = 340, .horde_share = 0.3F, .far_distance = 1.2F, .far_horde_chases = true, .lining_share = 0.4F},
    {.seconds = 90.0F,
     .packs = 480,
     .horde_share = 1.0F,
     .far_distance = 0.8F,
     .far_horde_chases = true,
     .lining_share = 1.0F},
}};

struct RunTuning {
    float opening_seconds = 4.0F;
    float break_seconds = 15.0F;
    int waves_on_the_road = 6;       ///< their supply drops lead to the rescue place
    float road_clearance = 32.0F;    ///< to the horde that lines it: out of their sight, but in earshot
    float usual_horde = 2000.0F;     ///< packs grow with the eighth root of a larger one
    float rescue_distance = 400.0F;  ///< by road, in a level that names no place
    float approach_seconds = 20.0F;  ///< in which the helicopter is seen to come down
    float waiting_seconds = 90.0F;   ///< and then stays
    float boarding_seconds = 5.0F;
    float boarding_radius = 7.0F;
    float drop_seconds = 45.0F;  ///< until a drop is gone
};
inline constexpr RunTuning run_tuning;

struct GaitTuning {
    float speed = 0.0F;
    float sprint_speed = 0.0F;
    float sprint_seconds = 0.0F;
};
/// By Gait.
inline constexpr std::array<GaitTuning, 3> gaits{{
    {Abilities().jog_speed, Abilities().sprint_speed, Abilities().sprint_seconds},
    {2.5F, 4.8F, 2.5F},
    {1.8F, 3.8F, 1.5F},
}};

struct StoryTuning {
    float arms_length = 2.4F;  ///< to a door's middle, or to a person
    float door_seconds = 0.45F;
    float line_seconds = 1.4F;  ///< for which a line shows, besides the time to read it
    float letters_a_second = 20.0F;
    float quiet_seconds = 4.0F;  ///< without a zombie, after which there is taken to be none left to kill
    float found_range = 7.0F;    ///< from zombies who stand about, at which their mark goes
    float widest_mark = 1.0F;
    float least_restored_health = 50.0F;
    float ride_acceleration = 0.55F;
    float ride_speed = 5.0F;
    float ploughing_acceleration = 1.6F;
    float ploughing_speed = 6.0F;
    float ride_seconds = 8.0F;
};
inline constexpr StoryTuning story_tuning;

}  // namespace shamble::rules
