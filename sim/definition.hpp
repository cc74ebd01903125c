#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/messages.hpp"
#include "sim/tuning.hpp"

namespace shamble::sim {

inline constexpr std::uint32_t most_zombies = 1U << 27U;
inline constexpr float fastest_free_speed = 12.0F;  ///< metres a second
/// A CrowdDefinition::full_rate_range beyond which a player can't tell.
inline constexpr float usual_full_rate_range = 64.0F;

/// What routes may lead over and through. With either, they may also lead off ledges.
struct Assaults {
    bool climbs = true;
    bool breaks = true;

    bool operator==(const Assaults&) const = default;
};

/// Those who head for the nearest of the same goals. Each group has its own field of routes.
struct Group {
    std::vector<glm::vec2> goals;  ///< with none they wander, until a command gives them some
    Assaults assaults;
};

struct CrowdDefinition {
    std::uint32_t capacity = 0;  ///< the most there can be at once, the dying included
    std::uint64_t seed = 1;
    Tuning tuning = preset("zombie");
    int workgroup_size = 128;         ///< 32 to 1,024; it changes no result
    std::optional<float> free_speed;  ///< metres a second for everyone, in place of the kinds' own
    float exit_radius = 0.0F;         ///< above 0, a zombie this near a goal leaves
    bool chasing = true;              ///< whether new zombies chase at once, or idle until they are alarmed
    /// The goals of group 0 until a command moves them; by default the level's player start. The routes to
    /// these are complete from the first tick, while those to later goals spread outwards.
    std::vector<glm::vec2> goals;
    std::vector<Spawn> horde;  ///< there before the first tick
    /// Metres. If set, zombies further than this from where the player last was take a full step in one tick
    /// of four, and coast in between. Those who could see the player or be felt by them count as near.
    std::optional<float> full_rate_range;
    Assaults assaults;          ///< of group 0
    std::vector<Group> groups;  ///< from group 1 on
    int player_side = 1;
    /// Whether it follows heights even if its terrain is flat and its corpses make no heaps, so that commands
    /// can add raised, climbable or breakable cells.
    bool heights = false;
    bool lists_kills = false;  ///< in Events::killed

    // Only a replay of an old recording has a reason to turn these off.

    /// Routes follow a goal within a second nearby, and over open ground within seconds anywhere.
    bool fresh_routes = true;
    /// Nobody circles a goal, and a jam at a door works itself loose.
    bool settles = true;
    /// Nobody leaves by an exit, or is moved out of too narrow a place, through a wall.
    bool checks_walls = true;
};

/// A zombie to be put in a given place.
struct Agent {
    std::uint32_t id = 0;
    glm::vec2 position{0.0F};
    std::optional<Kind> kind;  ///< by default drawn from the tuning's mix, by id
    /// A unit vector. By default a chasing zombie faces along its route, and another anywhere.
    std::optional<glm::vec2> facing;
    std::optional<State> state;  ///< idle, wander or chase; by default as the definition says
    std::uint8_t group = 0;
};

}  // namespace shamble::sim
