#pragma once

#include <functional>

#include "content/image.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// A picture's texture, the bottom row first, with what `draw` puts over it. It needs no window.
Image draw_offscreen(std::uint32_t picture, glm::ivec2 size, const std::function<void(Canvas&)>& draw);

}  // namespace shamble::ui
