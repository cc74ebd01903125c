#include "render/world/signs.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "render/lettering.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

/// Capitals are about 0.73 of an em, so they leave room for accents above and tails below.
constexpr LetterLayout sign_layout{.size = {glsl::sign_width, glsl::sign_height},
                                   .em = 25.0F,
                                   .spacing = 0.07F,
                                   .baseline = 25,
                                   .margin = 8.0F};
constexpr std::size_t most_sign_letters = 48;

}  // namespace

gpu::Texture letter_signs(std::span<const std::string> names, const std::filesystem::path& font) {
    const int count = std::max(static_cast<int>(names.size()), 1);
    const glm::ivec2 size = sign_layout.size * glm::ivec2((count - 1) / glsl::signs_a_column + 1,
                                                          std::min(count, glsl::signs_a_column));
    std::vector<std::uint8_t> texels(static_cast<std::size_t>(size.x) * size.y);
    if (!names.empty()) {
        const Font face(font);
        for (int number = 0; number < count; ++number) {
            const std::vector<std::uint8_t> ink = face.letter(
                first_characters(as_utf8(trimmed(names[number])), most_sign_letters), sign_layout);
            const glm::ivec2 corner =
                sign_layout.size * glm::ivec2(number / glsl::signs_a_column, number % glsl::signs_a_column);
            for (int row = 0; row < glsl::sign_height; ++row) {
                std::copy_n(&ink[row * glsl::sign_width], glsl::sign_width,
                            &texels[(corner.y + row) * size.x + corner.x]);
            }
        }
    }
    gpu::Texture texture("signs",
                         {.format = GL_R8, .size = size, .levels = glsl::sign_levels, .filter = GL_LINEAR});
    texture.write(texels);
    glGenerateTextureMipmap(texture.name());
    return texture;
}

}  // namespace shamble::render
