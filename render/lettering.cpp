#include "render/lettering.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace shamble::render {
namespace {

struct PlacedGlyph {
    int glyph = 0;
    float start = 0.0F;  ///< pixels
};

/// With one more for where the last ends.
std::vector<PlacedGlyph> glyphs_of(const stbtt_fontinfo& font, std::string_view utf8,
                                   const LetterLayout& layout) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, layout.em);
    std::vector<PlacedGlyph> glyphs;
    float pen = 0.0F;
    while (!utf8.empty()) {
        const std::string_view bytes = first_character(utf8);
        utf8.remove_prefix(bytes.size());
        int code = static_cast<unsigned char>(bytes[0]) & (bytes.size() == 1 ? 0x7F : 0x7F >> bytes.size());
        for (const char byte : bytes.substr(1)) {
            code = code << 6 | (byte & 0x3F);
        }
        const int glyph = stbtt_FindGlyphIndex(&font, code);
        if (!glyphs.empty()) {
            pen += scale * static_cast<float>(stbtt_GetGlyphKernAdvance(&font, glyphs.back().glyph, glyph)) +
                   layout.spacing * layout.em;
        }
        glyphs.push_back({glyph, pen});
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
        pen += scale * static_cast<float>(advance);
    }
    glyphs.push_back({0, pen});
    return glyphs;
}

/// `pen` is where it starts on the baseline. What falls outside the layout is cut off.
void draw_glyph(const stbtt_fontinfo& font, int glyph, glm::vec2 scale, float pen, const LetterLayout& layout,
                std::vector<std::uint8_t>& ink) {
    glm::ivec2 size{0};
    glm::ivec2 offset{0};
    std::uint8_t* const bitmap = stbtt_GetGlyphBitmapSubpixel(&font, scale.x, scale.y, glm::fract(pen), 0.0F,
                                                              glyph, &size.x, &size.y, &offset.x, &offset.y);
    offset += glm::ivec2(pen, layout.baseline);
    const glm::ivec2 end = glm::min(offset + size, layout.size);
    for (int y = std::max(offset.y, 0); y < end.y && bitmap != nullptr; ++y) {
        for (int x = std::max(offset.x, 0); x < end.x; ++x) {
            std::uint8_t& pixel = ink[y * layout.size.x + x];
            pixel = std::max(pixel, bitmap[(y - offset.y) * size.x + x - offset.x]);
        }
    }
    stbtt_FreeBitmap(bitmap, nullptr);
}

/// stb_truetype trusts the directory of tables, which begins at `first`.
bool has_all_tables(std::string_view file, std::size_t first) {
    constexpr std::size_t header_bytes = 12;
    constexpr std::size_t entry_bytes = 16;
    const auto number_at = [file](std::size_t place, std::size_t bytes) {
        std::size_t number = 0;
        for (const char byte : file.substr(std::min(place, file.size()), bytes)) {
            number = number << 8U | static_cast<unsigned char>(byte);
        }
        return number;
    };
    const std::size_t end = first + header_bytes + entry_bytes * number_at(first + 4, 2);
    std::size_t needed = end;
    for (std::size_t entry = first + header_bytes; entry < end; entry += entry_bytes) {
        needed = std::max(needed, number_at(entry + 8, 4) + number_at(entry + 12, 4));
    }
    return needed <= file.size();
}

}  // namespace

Font::Font(const std::filesystem::path& path)
    : file_(read_file(path, 64 * mebibyte)), face_(std::make_unique<stbtt_fontinfo>()) {
    constexpr std::size_t header_bytes = 16;
    const auto* const bytes = reinterpret_cast<const unsigned char*>(file_.data());
    const int first = file_.size() < header_bytes ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    if (first < 0 || !has_all_tables(file_, first) || stbtt_InitFont(face_.get(), bytes, first) == 0) {
        throw InputError("{}: not a font, or one that is cut off", path.string());
    }
}

Font::~Font() = default;

float Font::width_of(std::string_view text, const LetterLayout& layout) const {
    return glyphs_of(*face_, text, layout).back().start + 2.0F * layout.margin;
}

std::vector<std::uint8_t> Font::letter(std::string_view text, const LetterLayout& layout) const {
    const std::vector<PlacedGlyph> glyphs = glyphs_of(*face_, text, layout);
    const float scale = stbtt_ScaleForMappingEmToPixels(face_.get(), layout.em);
    const float width = glyphs.back().start;
    const float room = std::max(static_cast<float>(layout.size.x) - 2.0F * layout.margin, 1.0F);
    const float narrowing = room / std::max(width, room);
    std::vector<std::uint8_t> ink(static_cast<std::size_t>(layout.size.x) * layout.size.y);
    for (std::size_t index = 0; index + 1 < glyphs.size(); ++index) {
        draw_glyph(
            *face_, glyphs[index].glyph, {scale * narrowing, scale},
            0.5F * static_cast<float>(layout.size.x) + narrowing * (glyphs[index].start - 0.5F * width),
            layout, ink);
    }
    return ink;
}

void stamp_credit(Image& picture, std::string_view credit) {
    if (credit.empty()) {
        return;
    }
    constexpr float shade = 0.4F;  // of what is behind it
    const Font face(asset_folder() / "fonts" / "Inter-Medium.otf");
    const float em =
        std::max(static_cast<float>(std::min(picture.height, picture.width * 9 / 16)) / 52.0F, 10.0F);
    LetterLayout layout{.em = em, .baseline = static_cast<int>(1.1F * em), .margin = 0.5F * em};
    layout.size = glm::min(glm::ivec2(face.width_of(credit, layout) + 1.0F, 1.5F * em),
                           {picture.width, picture.height});
    const std::vector<std::uint8_t> ink = face.letter(credit, layout);
    for (int index = 0; index < std::ssize(ink); ++index) {
        glm::u8vec4& pixel = picture.at(picture.width - layout.size.x + index % layout.size.x,
                                        picture.height - layout.size.y + index / layout.size.x);
        pixel = {
            glm::mix(shade * glm::vec3(pixel), glm::vec3(240.0F), static_cast<float>(ink[index]) / 255.0F),
            pixel.a};
    }
}

}  // namespace shamble::render
