#pragma once

#include <filesystem>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace shamble {

/// Eight-bit RGBA pixels, the top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<glm::u8vec4> pixels;

    Image() = default;
    Image(int columns, int rows, glm::u8vec4 fill = glm::u8vec4(0))
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    glm::u8vec4& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    glm::u8vec4 at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

inline constexpr int largest_image_side = 8192;

/// Decodes PNG, JPEG, BMP, TGA, GIF, PSD or PNM. Throws an InputError that starts with `name`.
Image decode_image(std::string_view bytes, std::string_view name);
Image load_image(const std::filesystem::path& path);

std::string encode_png(const Image& image);
void save_png(const std::filesystem::path& path, const Image& image);

}  // namespace shamble
