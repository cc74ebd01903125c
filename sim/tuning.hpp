#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/messages.hpp"

namespace shamble::sim {

/// What a kind does about an enemy that it sees, and where it goes when it has no goal.
enum class Behaviour : std::uint8_t { hunt, flee, hold };

struct Gun {
    float range = 0.0F;  ///< metres; 0 for no gun
    int damage = 0;
    float seconds = 1.0F;  ///< from one shot to the next
};

struct KindTuning {
    float share = 0.0F;         ///< of a mixed horde
    float speed = 0.0F;         ///< metres a second, the mean when nothing is in the way
    float speed_spread = 0.0F;  ///< each one's own speed is within this of the mean
    float mass = 0.0F;          ///< in walkers; nobody waits for someone lighter
    int health = 0;
    std::string name;
    std::optional<float> radius;    ///< metres; by default the steering's
    std::optional<float> time_gap;  ///< likewise
    int side = 0;                   ///< all other sides are its enemies
    Behaviour behaviour = Behaviour::hunt;
    int bite = 0;                    ///< its damage to an enemy beside it, about twice a second
    bool infects = false;            ///< whether that turns those who can turn
    std::optional<Kind> turns_into;  ///< four seconds after such a bite
    Gun gun;
    bool climbs = true;
    float claws = 1.0F;  ///< how fast it breaks a barrier, in walkers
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
    /// From 0 to 1: how much of a stalled body one counts for that is moving. It makes streams fill their
    /// streets.
    float crowding = 0.0F;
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
    float corpse_volume = 0.0F;  ///< cubic metres that one adds to a heap; with 0 there are no heaps
};

/// The numbers that make a crowd what it is: one of the tables in `assets/tuning/`.
struct Tuning {
    SteeringTuning steering;
    BehaviourTuning behaviour;
    std::array<KindTuning, 3> kinds;     ///< by Kind
    std::vector<KindTuning> more_kinds;  ///< from Kind 3 on

    std::size_t kind_count() const { return kinds.size() + more_kinds.size(); }
    const KindTuning& kind(std::size_t number) const {
        return number < kinds.size() ? kinds[number] : more_kinds.at(number - kinds.size());
    }
    KindTuning& kind(std::size_t number) {
        return number < kinds.size() ? kinds[number] : more_kinds.at(number - kinds.size());
    }
    std::optional<Kind> kind_named(std::string_view name) const;
    /// Makes a copy of another kind, with no share of a mixed horde, to be changed through `kind`.
    Kind add_kind(std::string name, Kind like);
};

/// The table "zombie", "pedestrian" or "siege". Throws InputError for another name.
Tuning preset(std::string_view name);

}  // namespace shamble::sim
