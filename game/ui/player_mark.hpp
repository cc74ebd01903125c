#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

/// An arrow over the player's head while they are hard to find: in a crowd, behind something, or far off. If
/// they are out of the picture it stays at the edge, and points their way.
void draw_player_mark(Canvas& canvas, const HudView& view);

}  // namespace shamble::ui
