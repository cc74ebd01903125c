// A recording holds only inputs, so it opens only while its rules can still be run. A change that alters a
// run therefore goes behind a value here, in a new row. Code asks for the value, never for the version.
#pragma once

#include <array>
#include <limits>
#include <optional>

namespace shamble::rules {

struct VersionedTuning {
    std::optional<float> full_rate_range;  ///< metres, as in sim::CrowdDefinition
    /// Places in the file behind the player, which further followers share. The way to a place is tried in
    /// every tick, at a cost that grows with its distance.
    int follower_places = std::numeric_limits<int>::max();
    bool props_block_sight = true;         ///< as in Level::terrain
    bool explosions_open_cells = false;    ///< those that the exploding prop had closed
    bool horde_must_reach_player = false;  ///< or else a horde run is refused
    /// Outside stories: the besieged_terrain, and the siege's tuning.
    bool horde_assaults = false;
    bool drops_at_kills = false;  ///< or else ahead of the player
    /// In a horde run a share of it stands along the road from the start, and packs grow with its size.
    bool horde_lines_road = false;
    bool crush_kills = false;
    bool ride_ploughs = false;  ///< a story's vehicle is fast, and some of the horde is in its way
    bool deals_plain_upgrades = true;
    bool sandbox_has_tools = false;    ///< and so civilians, soldiers and heights
    bool sandbox_has_streams = false;  ///< or else its horde starts as a ring of rows
    // As in sim::CrowdDefinition.
    bool fresh_routes = false;
    bool crowd_settles = false;
    bool crowd_checks_walls = false;
};

/// From version 1 on. A row never changes once it is released.
inline constexpr std::array versioned_tunings{VersionedTuning{},
                                              VersionedTuning{.full_rate_range = 64.0F,
                                                              .follower_places = 6,
                                                              .props_block_sight = false,
                                                              .explosions_open_cells = true,
                                                              .horde_must_reach_player = true,
                                                              .horde_assaults = true,
                                                              .drops_at_kills = true,
                                                              .horde_lines_road = true,
                                                              .crush_kills = true,
                                                              .ride_ploughs = true,
                                                              .deals_plain_upgrades = false,
                                                              .sandbox_has_tools = true,
                                                              .sandbox_has_streams = true,
                                                              .fresh_routes = true,
                                                              .crowd_settles = true,
                                                              .crowd_checks_walls = true}};

inline constexpr int latest_version = versioned_tunings.size();

constexpr const VersionedTuning& tuning_of_version(int version) {
    return versioned_tunings.at(version - 1);
}

}  // namespace shamble::rules
