#pragma once

#include <algorithm>
#include <string>

#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// A message near the top that goes after some real seconds, also while the game's time stands still.
class Toast {
public:
    void show(std::string words, float seconds) {
        words_ = std::move(words);
        seconds_left_ = words_.empty() ? 0.0F : seconds;
    }

    /// In each frame, which comes `seconds` after the last.
    void draw(Canvas& canvas, float seconds) {
        if (seconds_left_ <= 0.0F) {
            return;
        }
        const float width = std::min(canvas.width_of(words_, TextStyle::note) + 4.0F, 1100.0F);
        const glm::vec2 corner(0.5F * (canvas.size().x - width), 116.0F);
        const float opacity = std::min(4.0F * seconds_left_, 1.0F);
        canvas.box(corner - 10.0F, glm::vec2(width, canvas.height_of(words_, width, TextStyle::note)) + 20.0F,
                   faded(palette::ink, 0.85F * opacity), 6.0F);
        canvas.paragraph(corner, width, words_, faded(palette::bone, opacity));
        seconds_left_ -= std::min(seconds, 0.5F);  // A stall doesn't use it up.
    }

private:
    std::string words_;
    float seconds_left_ = 0.0F;
};

}  // namespace shamble::ui
