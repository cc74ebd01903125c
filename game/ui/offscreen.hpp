#pragma once

#include <functional>
#include <memory>

#include "content/image.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// Draws over pictures, with no window. From its first picture on, its ImGui context is in place of any
/// window's.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();

    /// A picture's texture, the bottom row first, with what `paint` puts over it.
    Image draw(std::uint32_t picture, glm::ivec2 size, const std::function<void(Canvas&)>& paint);

private:
    class Context;
    std::unique_ptr<Context> context_;
    Canvas canvas_;
};

}  // namespace shamble::ui
