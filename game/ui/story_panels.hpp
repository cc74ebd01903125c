// The parts of the HUD that a level's story brings.
#pragma once

#include "game/ui/panels.hpp"

namespace shamble::ui {

/// A stretch of a hint: words, or the name of a button.
struct HintPiece {
    std::string text;
    bool is_button = false;

    bool operator==(const HintPiece&) const = default;
};

/// Puts the player's buttons for `{move}`, `{look}` and the actions' names. Other braces are text.
std::vector<HintPiece> pieces_of(std::string_view hint, const input::Bindings& bindings,
                                 input::DeviceKind device);

/// On one line at the bottom, or `raised` from there.
void draw_hint(Canvas& canvas, const HudView& view, std::string_view hint, float raised = 0.0F);
/// The line that is being said, above the hint.
void draw_dialogue(Canvas& canvas, const HudView& view);
/// What the button to interact would do, below the middle.
void draw_prompt(Canvas& canvas, const HudView& view);
/// At the top left. `news` is from 1, for an objective that has just begun, to 0.
void draw_story_objective(Canvas& canvas, const HudView& view, float news);
/// The bars that close in on the picture as a story ends.
void draw_ending(Canvas& canvas, int ticks);

}  // namespace shamble::ui
