// The parts of the HUD that a siege and its defences bring.
#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

/// The horde, the civilians, the supplies and the clocks, at the top left.
void draw_siege_stats(Canvas& canvas, const HudView& view, const rules::SiegeState& siege);
/// Under the objective: who has got in, and how near the landing place is to falling.
void draw_siege_alarms(Canvas& canvas, const HudView& view, const rules::SiegeState& siege);
/// A red mark over a point of the ground, or at the side that it lies to.
void draw_danger_mark(Canvas& canvas, const HudView& view, glm::vec2 point, std::string_view words,
                      float opacity);
/// A mounted gun's heat, or a truck's fuel and health, at the bottom right.
void draw_gauges(Canvas& canvas, const rules::Defence& manned);

/// The count of the saved and of the horde, so many ticks into the last flight.
void draw_lift_off(Canvas& canvas, const rules::World& world, int ticks);

}  // namespace shamble::ui
