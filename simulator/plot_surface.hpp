#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "content/image.hpp"

namespace shamble::simulator {

/// sRGB from 0 to 255, and an opacity from 0 to 1.
using Ink = glm::vec4;

/// An opaque image that cairo draws on. Coordinates are pixels from the top left corner.
class PlotSurface {
public:
    /// Text is in the shipped font, so the system needs none.
    PlotSurface(glm::ivec2 size, Ink paper);

    /// Nothing is drawn outside this from now on.
    void clip(glm::ivec2 begin, glm::ivec2 end);

    /// Sets each pixel of an area, whatever the clip.
    void fill(glm::ivec2 begin, glm::ivec2 end, const std::function<Ink(glm::ivec2)>& ink_at);
    void line(glm::vec2 from, glm::vec2 to, float width, Ink ink);
    void path(std::span<const glm::vec2> points, float width, Ink ink);
    void disc(glm::vec2 centre, float radius, Ink ink);
    void ring(glm::vec2 centre, float radius, float width, Ink ink);

    /// `at` is on the baseline, and `anchor` says where along the text: 0 at its start, 1 at its end.
    /// Returns the text's width.
    float text(glm::vec2 at, std::string_view utf8, float size, Ink ink, float anchor = 0.0F);

    Image finish();

private:
    cairo_t* pen(Ink ink);

    Image image_;  ///< with the channels in cairo's order until the end
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

}  // namespace shamble::simulator
