#pragma once

#include "game/rules/bot/defender.hpp"
#include "game/rules/bot/fighter.hpp"
#include "game/rules/bot/navigator.hpp"

namespace shamble::rules {

/// Plays any mode through a person's controls, from what a person is shown: the objective, pickups, the
/// minimap and the zombies near by. Against a clock it fights on the move. Otherwise it stands and lets
/// them come, unless they are a horde.
class Bot {
public:
    explicit Bot(BotStyle style = BotStyle::full) : defender_(style) {}

    Controls play(const World& world);

private:
    Controls play_on_foot(const World& world, const sim::Press& press, const Threat& threat);

    BotDefender defender_;
    BotNavigator navigator_;
    BotFighter fighter_;
};

}  // namespace shamble::rules
