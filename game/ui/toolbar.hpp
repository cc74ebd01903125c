// The tools of the view from above, and what a click with one would do.
#pragma once

#include "game/rules/siege/tools.hpp"
#include "game/ui/panels.hpp"

namespace shamble::ui {

/// How far it reaches up the canvas, with its lines of help.
inline constexpr float toolbar_height = 150.0F;

/// The place among so many tools that a point of a canvas is on.
std::optional<std::size_t> tool_slot_at(glm::vec2 canvas_size, std::size_t tools, glm::vec2 point);

/// Along the bottom. The help is that of the tool under the pointer, or else of the chosen one.
void draw_toolbar(Canvas& canvas, const HudView& view, std::size_t chosen, glm::vec2 pointer);

/// Its area or reach on the ground, and by the pointer its verb and price, or its refusal.
void draw_placement(Canvas& canvas, const HudView& view, const rules::Placement& placement,
                    glm::vec2 pointer);

}  // namespace shamble::ui
