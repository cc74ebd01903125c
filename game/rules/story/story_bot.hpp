#pragma once

#include <set>

#include "game/rules/bot_senses.hpp"

namespace shamble::rules {

/// Plays any level's story through a person's controls. It follows the objective's mark, and where no way
/// leads there, it tries each person, supply, trigger and door that it can get to, the nearest first.
class StoryBot {
public:
    Controls play(const World& world);

private:
    struct Errand {
        glm::vec2 place{0.0F};
        Route route;
        std::optional<Entity> subject;  ///< a person, a supply or a door
        std::uint64_t given_up = 0;     ///< the tick
    };

    /// The way to walk, or zero to stay.
    glm::vec2 where_to_go(const World& world, Controls& controls);
    void choose_errand(const World& world, bool stranded);
    /// Sets the weapons' buttons, and returns the way to face if it matters.
    std::optional<glm::vec2> fight(const World& world, const sim::Press& press, Controls& controls);
    /// Works loose with a few steps aside, if walking has got it nowhere.
    glm::vec2 unstuck(const World& world, glm::vec2 wish);

    std::optional<Errand> errand_;
    std::set<std::pair<float, float>> tried_;  ///< the places of its errands
    glm::vec2 waypoint_{0.0F};
    int idle_ticks_ = 0;   ///< with no way to the objective and no zombie in sight
    int close_ticks_ = 0;  ///< for which the bat has had something to hit
    std::uint64_t next_use_tick_ = 0;
    std::optional<glm::vec2> bomb_aim_;
    glm::vec2 anchor_{0.0F};  ///< where it last made headway
    int stalled_ticks_ = 0;
    Random random_{1};
    glm::vec2 dodge_{0.0F};
};

}  // namespace shamble::rules
