// The sandbox's corner of the HUD: a plot of each side, and the speed of time.
#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

struct TimeSpeed {
    std::string_view name;
    float rate = 1.0F;
};
inline constexpr std::array<TimeSpeed, 4> time_speeds{
    {{"PAUSED", 0.0F}, {"SLOW", 0.25F}, {"NORMAL", 1.0F}, {"FAST", 4.0F}}};
inline constexpr std::size_t normal_speed = 2;

/// The one of time_speeds whose button is at a point of a canvas.
std::optional<std::size_t> speed_button_at(glm::vec2 canvas_size, glm::vec2 point);
bool is_on_profiler_button(glm::vec2 point);

void draw_toy_box(Canvas& canvas, const HudView& view, std::size_t speed);

}  // namespace shamble::ui
