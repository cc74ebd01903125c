// The scenes that the sandbox, the tests and the benchmarks share. Making one touches no GPU:
//
//     const scenes::Scene scene = scenes::siege(100'000);
//     sim::Crowd crowd(scene.terrain(), scene.definition, timer);
//     crowd.tick(scene.script(crowd.ticks()));
#pragma once

#include <cstdint>
#include <functional>

#include "core/geometry.hpp"
#include "level/level.hpp"
#include "scenes/approaches.hpp"
#include "sim/definition.hpp"
#include "sim/messages.hpp"

namespace shamble::scenes {

struct Scene {
    Level level;
    sim::CrowdDefinition definition;  ///< with the whole horde, there before the first tick
    std::function<sim::Commands(std::uint64_t tick)> script;
    Rectangle horde;                ///< bounds the zombies at the start
    glm::vec2 player{0.0F};         ///< at the start; later, the script's commands say
    std::vector<CellChange> built;  ///< on the level before the first tick

    Terrain terrain() const {
        Terrain terrain = level;
        for (const CellChange& change : built) {
            terrain.apply(change);
        }
        return terrain;
    }
};

// Each throws InputError, saying how many would fit, for more zombies than its level can hold.

/// A square of zombies at 2/m² crosses open ground towards a goal in the east, which `player` marks.
Scene open(std::uint64_t zombies, std::uint64_t seed = 1);

/// City streets, packed round a player who moves and fires every weapon. The dead are replaced. As in the
/// game, far zombies are stepped less often.
Scene siege(std::uint64_t zombies, std::uint64_t seed = 1);

/// The same streets, packed as tightly as bodies fit round a player who stands still.
Scene jam(std::uint64_t zombies, std::uint64_t seed = 1);

/// That jam, with climbable walls of 4 m across the streets in rings round the player, at each of which it
/// piles up.
Scene pile(std::uint64_t zombies, std::uint64_t seed = 1);

/// That jam as two armies in alternate bands, which hunt each other, some with guns, and are slow to die.
Scene battle(std::uint64_t zombies, std::uint64_t seed = 1);

/// The zombies fill the spawn areas outwards from 12 m round the player's start, at 2/m² or as much
/// denser as it takes, with stragglers behind, and all chase. The script keeps the player there; a game gives
/// its own commands.
Scene sandbox(Level level, std::uint64_t zombies, std::uint64_t seed = 1, Barriers barriers = Barriers::hold);

}  // namespace shamble::scenes
