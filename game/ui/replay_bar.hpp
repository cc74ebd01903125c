// What is drawn over a replay: its clock and its buttons.
#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

struct ReplayBar {
    std::uint64_t tick = 0;
    std::uint64_t ticks = 0;  ///< in all
    float rate = 1.0F;        ///< while it plays
    bool paused = false;
    bool ended = false;
    bool flying = false;  ///< the camera is free
};

/// The action whose button is at a point of a canvas.
std::optional<input::Action> replay_button_at(glm::vec2 canvas_size, glm::vec2 point);

void draw_replay_bar(Canvas& canvas, const HudView& view, const ReplayBar& bar);

}  // namespace shamble::ui
