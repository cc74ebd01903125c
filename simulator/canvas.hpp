#pragma once

#include <span>
#include <string>
#include <string_view>

#include "content/image.hpp"
#include "core/geometry.hpp"

namespace shamble::simulator {

/// sRGB from 0 to 255, and an opacity from 0 to 1.
using Ink = glm::vec4;

/// Smooth-edged drawing on an opaque image. Coordinates are pixels from the top left corner.
class Canvas {
public:
    /// Loads the shipped font.
    Canvas(glm::ivec2 size, Ink paper);

    /// Nothing is drawn outside this, which at first is the whole image.
    void clip(glm::ivec2 begin, glm::ivec2 end);

    void blend(glm::ivec2 pixel, Ink ink, float coverage = 1.0F);
    void line(glm::vec2 from, glm::vec2 to, float width, Ink ink);
    void path(std::span<const glm::vec2> points, float width, Ink ink);
    void disc(glm::vec2 centre, float radius, Ink ink) { line(centre, centre, 2.0F * radius, ink); }
    void ring(glm::vec2 centre, float radius, float width, Ink ink);

    /// `at` is on the baseline, and `anchor` says where along the text: 0 at its start, 1 at its end.
    /// Returns the text's width.
    float text(glm::vec2 at, std::string_view utf8, float size, Ink ink, float anchor = 0.0F);

    const Image& image() const { return image_; }

private:
    /// Blends the pixels of an area by the coverage of their centres.
    void shade(const Rectangle& area, Ink ink, const auto& coverage_at);

    Image image_;
    std::string font_file_;
    glm::ivec2 clip_begin_{0};
    glm::ivec2 clip_end_;
};

}  // namespace shamble::simulator
