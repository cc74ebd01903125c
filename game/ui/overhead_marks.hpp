// What is drawn on the ground in the view from above.
#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

/// A rectangle at a height, tinted and outlined.
void draw_area(Canvas& canvas, const render::Camera& camera, const Rectangle& area, float height,
               Colour colour);
void draw_ring(Canvas& canvas, const render::Camera& camera, glm::vec3 centre, float radius, Colour colour);
/// Words on a plate, which is kept on the canvas.
void draw_tag(Canvas& canvas, glm::vec2 centre, std::string_view words, Colour colour,
              TextStyle type = TextStyle::label);

/// A dot for each defence, and the health of those that have lost some.
void draw_defence_marks(Canvas& canvas, const HudView& view);
/// Where bombs are about to fall.
void draw_air_strikes(Canvas& canvas, const HudView& view);
/// Those that nothing shuts.
void draw_open_gateways(Canvas& canvas, const HudView& view);
/// Where the player stands, and their health. `bitten` is from 0 to 1.
void draw_own_mark(Canvas& canvas, const HudView& view, float bitten);

}  // namespace shamble::ui
