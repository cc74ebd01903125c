// What the menus' pages share.
#pragma once

#include "game/ui/canvas.hpp"

namespace shamble::ui {

inline constexpr float page_margin = 96.0F;

/// The top left of the part of the canvas that any window has.
inline glm::vec2 page_corner(const Canvas& canvas) {
    return {page_margin, 0.5F * (canvas.size().y - 720.0F)};
}

inline std::string capitalised(std::string word) {
    if (word.front() >= 'a' && word.front() <= 'z') {
        word.front() = static_cast<char>(word.front() - 'a' + 'A');
    }
    return word;
}

}  // namespace shamble::ui
