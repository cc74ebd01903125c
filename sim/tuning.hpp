#pragma once

#include <array>
#include <string_view>

namespace shamble::sim {

struct KindTuning {
    float share = 0.0F;         ///< of a mixed horde
    float speed = 0.0F;         ///< metres a second, the mean when nothing is in the way
    float speed_spread = 0.0F;  ///< each one's own speed is within this of the mean
    float mass = 0.0F;          ///< in walkers; nobody waits for someone lighter
    int health = 0;
};

/// The speed model of docs/crowd.md. Lengths are in metres.
struct SteeringTuning {
    float radius = 0.0F;
    float standing_gap = 0.0F;  ///< the distance to the one ahead at which the speed is zero
    float time_gap = 0.0F;      ///< seconds kept to the one ahead, beyond that
    float lane = 0.0F;          ///< how far to either side someone is still in the way
    float repulsion = 0.0F;     ///< at touching distance, where the pull of the goal is 1
    float repulsion_range = 0.0F;
    float look_ahead = 0.0F;  ///< how far ahead someone is noticed; at least the repulsion's range
    float jam_cost = 0.0F;  ///< extra metres of route for each metre through one stalled body a square metre
};

struct BehaviourTuning {
    float sight = 0.0F;         ///< metres
    float alarm_range = 0.0F;   ///< metres
    float reach = 0.0F;         ///< metres from the player's centre at which an attack begins
    float wander_speed = 0.0F;  ///< as a share of the free speed
    float bite_seconds = 0.0F;  ///< from one bite to the next
    float stagger_seconds = 0.0F;
    float frozen_seconds = 0.0F;
    float burning_seconds = 0.0F;
    float burn_damage = 0.0F;    ///< health a second
    float catch_seconds = 0.0F;  ///< the mean time beside a burning zombie before catching fire
};

/// The numbers that make a crowd what it is: one of the tables in `assets/tuning/`.
struct Tuning {
    SteeringTuning steering;
    BehaviourTuning behaviour;
    std::array<KindTuning, 3> kinds;  ///< by Kind
};

/// The table "zombie" or "pedestrian". Throws InputError for another name.
Tuning preset(std::string_view name);

}  // namespace shamble::sim
