#pragma once

#include <set>

#include "game/rules/bot/senses.hpp"

namespace shamble::rules {

/// Whether so many zombies are about that the bot runs for its objective.
bool is_fleeing(const World& world);

/// The bot's legs. It follows the objective's route, with detours for supplies. Where no route leads there,
/// it tries each person, supply, trigger and door that it can get to, the nearest first.
class BotNavigator {
public:
    /// The way to walk, or zero to stay. It sets the button for the doors and people on the way.
    glm::vec2 where_to_go(const World& world, const Threat& threat, Controls& controls);
    /// Works loose with a few steps aside, if walking has got it nowhere.
    glm::vec2 unstuck(const World& world, glm::vec2 wish);

private:
    struct BotDetour {
        glm::vec2 place{0.0F};
        Route route;
        std::optional<Entity> subject;  ///< a person, a supply or a door
        std::uint64_t given_up = 0;     ///< the tick
    };

    void choose_detour(const World& world, bool stranded);

    std::optional<BotDetour> detour_;
    std::set<std::pair<float, float>> tried_;  ///< the places of its detours
    glm::vec2 waypoint_{0.0F};
    std::optional<glm::vec2> last_place_;  ///< that an objective named
    int idle_ticks_ = 0;                   ///< with no way to the objective and no zombie in reach
    glm::vec2 anchor_{0.0F};               ///< where it last made headway
    int stalled_ticks_ = 0;
    Random random_{1};
    glm::vec2 dodge_{0.0F};
};

}  // namespace shamble::rules
