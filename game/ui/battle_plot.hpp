#pragma once

#include "game/rules/siege/siege_state.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

struct BattlePlot {
    std::span<const rules::HeadCount> history;  ///< one for each second
    rules::HeadCount now;                       ///< for the key
    int first_second = 0;                       ///< of the history
    std::span<const int> breaches;              ///< seconds
};

/// A line for each side, on a plate. If the zombies far outnumber the people, each has a scale of its own.
void draw_battle_plot(Canvas& canvas, glm::vec2 corner, glm::vec2 extent, const BattlePlot& plot);

}  // namespace shamble::ui
