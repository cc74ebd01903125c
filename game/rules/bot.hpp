#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

/// Plays through a person's controls, from what a person is shown: the objective's arrow, pickups, the
/// minimap and the zombies near by. It follows any script's objectives, and turns no faster than a hand.
class Bot {
public:
    Controls play(const World& world);

private:
    glm::vec2 where_to_go(const World& world);
    /// Sets the weapon's buttons, and returns the way to face if it matters.
    std::optional<glm::vec2> fight(const World& world, Controls& controls);

    glm::vec2 waypoint_{0.0F};
    std::optional<glm::vec2> camp_;  ///< the last place that an objective named
    std::optional<glm::vec2> bomb_target_;
    std::uint64_t next_bomb_tick_ = 0;
    std::uint64_t next_spray_tick_ = 0;
};

}  // namespace shamble::rules
