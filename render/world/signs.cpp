#include "render/world/signs.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

/// Texels. Capitals are about 0.73 of an em, so they leave room for accents above and tails below.
struct SignLayout {
    float em = 25.0F;
    float spacing = 0.07F;  ///< ems between letters
    int baseline = 25;      ///< from the top
    float margin = 8.0F;
    std::size_t most_letters = 48;
};
constexpr SignLayout sign_layout;

std::vector<int> glyphs_of(const stbtt_fontinfo& font, std::string_view name) {
    const std::string text = as_utf8(trimmed(name));
    std::vector<int> glyphs;
    for (std::string_view rest = text; !rest.empty() && glyphs.size() < sign_layout.most_letters;) {
        const std::string_view bytes = first_character(rest);
        rest.remove_prefix(bytes.size());
        int code = static_cast<unsigned char>(bytes[0]) & (bytes.size() == 1 ? 0x7F : 0x7F >> bytes.size());
        for (const char byte : bytes.substr(1)) {
            code = code << 6 | (byte & 0x3F);
        }
        glyphs.push_back(stbtt_FindGlyphIndex(&font, code));
    }
    return glyphs;
}

/// `pen` is where it starts on the baseline. What falls outside the sign is cut off.
void draw_glyph(const stbtt_fontinfo& font, int glyph, glm::vec2 scale, float pen,
                std::span<std::uint8_t> sign) {
    glm::ivec2 size{0};
    glm::ivec2 offset{0};
    std::uint8_t* const bitmap = stbtt_GetGlyphBitmapSubpixel(&font, scale.x, scale.y, glm::fract(pen), 0.0F,
                                                              glyph, &size.x, &size.y, &offset.x, &offset.y);
    offset += glm::ivec2(pen, sign_layout.baseline);
    const glm::ivec2 end = glm::min(offset + size, {glsl::sign_width, glsl::sign_height});
    for (int y = std::max(offset.y, 0); y < end.y && bitmap != nullptr; ++y) {
        for (int x = std::max(offset.x, 0); x < end.x; ++x) {
            std::uint8_t& texel = sign[y * glsl::sign_width + x];
            texel = std::max(texel, bitmap[(y - offset.y) * size.x + x - offset.x]);
        }
    }
    stbtt_FreeBitmap(bitmap, nullptr);
}

void draw_name(const stbtt_fontinfo& font, std::string_view name, std::span<std::uint8_t> sign) {
    const std::vector<int> glyphs = glyphs_of(font, name);
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, sign_layout.em);
    std::vector<float> starts{0.0F};
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyphs[index], &advance, nullptr);
        const bool is_last = index + 1 == glyphs.size();
        advance += is_last ? 0 : stbtt_GetGlyphKernAdvance(&font, glyphs[index], glyphs[index + 1]);
        starts.push_back(starts.back() + scale * static_cast<float>(advance) +
                         (is_last ? 0.0F : sign_layout.spacing * sign_layout.em));
    }
    const float room = glsl::sign_width - 2.0F * sign_layout.margin;
    const float narrowing = room / std::max(starts.back(), room);
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        draw_glyph(font, glyphs[index], {scale * narrowing, scale},
                   0.5F * glsl::sign_width + narrowing * (starts[index] - 0.5F * starts.back()), sign);
    }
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

gpu::Texture letter_signs(std::span<const std::string> names, const std::filesystem::path& font) {
    constexpr std::size_t a_sign = std::size_t{glsl::sign_width} * glsl::sign_height;
    const int rows = std::max(static_cast<int>(names.size()), 1);
    std::vector<std::uint8_t> texels(a_sign * rows);
    if (!names.empty()) {
        constexpr std::size_t header_bytes = 16;
        const std::string file = read_file(font, 64 * mebibyte);
        const auto* const bytes = reinterpret_cast<const unsigned char*>(file.data());
        const int first = file.size() < header_bytes ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
        stbtt_fontinfo face{};
        if (first < 0 || !has_all_tables(file, first) || stbtt_InitFont(&face, bytes, first) == 0) {
            throw InputError("{}: not a font, or one that is cut off", font.string());
        }
        for (std::size_t row = 0; row < names.size(); ++row) {
            draw_name(face, names[row], std::span(texels).subspan(row * a_sign, a_sign));
        }
    }
    gpu::Texture texture("signs", {.format = GL_R8,
                                   .size = {glsl::sign_width, glsl::sign_height * rows},
                                   .levels = glsl::sign_levels,
                                   .filter = GL_LINEAR});
    texture.write(texels);
    glGenerateTextureMipmap(texture.name());
    return texture;
}

}  // namespace shamble::render
