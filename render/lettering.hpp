#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/glm.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/image.hpp"

struct stbtt_fontinfo;

namespace shamble::render {

/// Pixels, unless they are ems.
struct LetterLayout {
    glm::ivec2 size{0};
    float em = 16.0F;
    float spacing = 0.0F;  ///< ems between letters
    int baseline = 12;     ///< from the top
    float margin = 0.0F;   ///< at either end
};

/// Letters one line of text on the CPU.
class Font {
public:
    /// Throws InputError for a file that is no TrueType or OpenType font.
    explicit Font(const std::filesystem::path& path);
    ~Font();

    float width_of(std::string_view text, const LetterLayout& layout) const;
    /// How much of each pixel the letters cover, the top row first. They are centred, and narrowed to fit.
    std::vector<std::uint8_t> letter(std::string_view text, const LetterLayout& layout) const;

private:
    std::string file_;
    std::unique_ptr<stbtt_fontinfo> face_;
};

/// Writes a level's credit, if it has one, in the picture's bottom right corner.
void stamp_credit(Image& picture, std::string_view credit);

}  // namespace shamble::render
