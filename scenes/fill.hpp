#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scenes/scene.hpp"

namespace shamble::scenes {

struct FillDefinition {
    std::uint64_t count = 0;
    float density = 0.0F;       ///< a square metre; more only if they would not fit otherwise
    float clear_radius = 0.0F;  ///< metres left empty round the player
    double stragglers = 0.0;    ///< the share that is spread thinly round the pack, where there is room
    std::uint64_t seed = 1;
    Barriers barriers = Barriers::hold;
};

/// For a message: that no ground of the spawn areas leads to the player. Nothing if some does.
std::optional<std::string> why_no_horde(const Level& level, Barriers barriers = Barriers::hold);

/// A scene, without its script, in which rows of zombies fill the spawn areas outwards from the player's
/// start, wherever a body can walk to it. None touches another or a wall. The work goes by stretches of open
/// ground, not by zombies. Throws InputError, saying how many would fit, if they can't.
Scene besieged(Level level, const FillDefinition& definition);

}  // namespace shamble::scenes
