#include "simulator/canvas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace shamble::simulator {
namespace {

std::filesystem::path font_path() {
    return asset_folder() / "fonts" / "Inter-Medium.otf";
}

float distance_to_segment(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-6F);
    return glm::distance(point, from + std::clamp(share, 0.0F, 1.0F) * along);
}

}  // namespace

Canvas::Canvas(glm::ivec2 size, Ink paper)
    : image_(size.x, size.y, glm::u8vec4(glm::vec3(paper), 255)),
      font_file_(read_file(font_path(), 16 * mebibyte)),
      clip_end_(size) {}

void Canvas::clip(glm::ivec2 begin, glm::ivec2 end) {
    clip_begin_ = glm::max(begin, 0);
    clip_end_ = glm::min(end, glm::ivec2(image_.width, image_.height));
}

void Canvas::blend(glm::ivec2 pixel, Ink ink, float coverage) {
    if (glm::all(glm::greaterThanEqual(pixel, clip_begin_)) && glm::all(glm::lessThan(pixel, clip_end_))) {
        glm::u8vec4& target = image_.at(pixel.x, pixel.y);
        target = glm::u8vec4(glm::mix(glm::vec3(target), glm::vec3(ink), ink.a * coverage) + 0.5F, 255);
    }
}

void Canvas::shade(const Rectangle& area, Ink ink, const auto& coverage_at) {
    const glm::ivec2 begin(glm::max(area.low - 1.0F, glm::vec2(clip_begin_)));
    const glm::ivec2 end(glm::min(area.high + 2.0F, glm::vec2(clip_end_)));
    for (int y = begin.y; y < end.y; ++y) {
        for (int x = begin.x; x < end.x; ++x) {
            if (const float coverage = coverage_at(glm::vec2(x, y) + 0.5F); coverage > 0.0F) {
                blend({x, y}, ink, std::min(coverage, 1.0F));
            }
        }
    }
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Ink ink) {
    const float half = 0.5F * width;
    shade({glm::min(from, to) - half, glm::max(from, to) + half}, ink,
          [&](glm::vec2 point) { return half + 0.5F - distance_to_segment(point, from, to); });
}

void Canvas::path(std::span<const glm::vec2> points, float width, Ink ink) {
    const float half = 0.5F * width;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const glm::vec2 from = points[index - 1];
        const glm::vec2 to = points[index];
        // A piece leaves its ends to its neighbours, or transparent ink would bead at the joints.
        shade({glm::min(from, to) - half, glm::max(from, to) + half}, ink, [&](glm::vec2 point) {
            const bool beside = glm::dot(point - from, to - from) >= 0 && glm::dot(point - to, to - from) < 0;
            return beside ? half + 0.5F - distance_to_segment(point, from, to) : 0.0F;
        });
    }
}

void Canvas::ring(glm::vec2 centre, float radius, float width, Ink ink) {
    shade({centre - radius - width, centre + radius + width}, ink, [&](glm::vec2 point) {
        return 0.5F * width + 0.5F - std::abs(glm::distance(point, centre) - radius);
    });
}

float Canvas::text(glm::vec2 at, std::string_view utf8, float size, Ink ink, float anchor) {
    stbtt_fontinfo font;
    if (stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_file_.data()), 0) == 0) {
        throw InputError("{}: not a font", font_path().string());
    }
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, size);
    const std::u32string letters = code_points(utf8);
    std::vector<float> offsets{0.0F};
    for (const char32_t letter : letters) {
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
        offsets.push_back(offsets.back() + scale * advance);
    }
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const float x = at.x - anchor * offsets.back() + offsets[index];
        glm::ivec2 extent{0};
        glm::ivec2 corner{0};
        unsigned char* const glyph =
            stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, glm::fract(x), 0, letters[index], &extent.x,
                                             &extent.y, &corner.x, &corner.y);
        corner += glm::ivec2(glm::floor(glm::vec2(x, at.y)));
        for (int pixel = 0; glyph != nullptr && pixel < extent.x * extent.y; ++pixel) {
            blend(corner + glm::ivec2(pixel % extent.x, pixel / extent.x), ink, glyph[pixel] / 255.0F);
        }
        stbtt_FreeBitmap(glyph, nullptr);
    }
    return offsets.back();
}

}  // namespace shamble::simulator
