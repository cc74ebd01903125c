#pragma once

#include <cstdint>

#include "content/regions.hpp"
#include "level/level.hpp"

namespace shamble::sim {
struct Nodes;
}  // namespace shamble::sim

namespace shamble::scenes {

/// Whether a crowd is given Level::terrain, or the besieged_terrain.
enum class Barriers : std::uint8_t { hold, give_way };

/// The nodes of a level's spawn areas from which the player's start can be reached. On a level of plain
/// walls, ground from which it can only be reached over or through something counts only if there is no
/// other.
Regions spawn_ground(const Level& level, const sim::Nodes& nodes, Barriers barriers);

}  // namespace shamble::scenes
