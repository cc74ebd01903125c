// Plans are read with libpng, which, unlike stb_image, verifies checksums: a flipped bit that nobody would
// see in a texture is a hole in a wall here.

#include "content/floor_plan.hpp"

#include <png.h>

#include <memory>

#include "content/image.hpp"
#include "content/level_defaults.hpp"
#include "core/error.hpp"

namespace shamble {
namespace {

/// Deflate can do no better, so a file this much smaller than its pixels at one bit each is cut off.
constexpr std::size_t best_deflate_ratio = 1032;

bool is_dark(glm::ivec4 pixel) {
    const int luma = (299 * pixel.r + 587 * pixel.g + 114 * pixel.b + 500) / 1000;  // ITU-R BT.601
    return luma * pixel.a + 255 * (255 - pixel.a) < 128 * 255;
}

}  // namespace

Level decode_floor_plan(std::string_view bytes, std::string_view name, float cell_size) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> release(&png, png_image_free);
    const auto require = [&](bool success, const char* cause) {
        if (!success) {
            throw InputError("{}: the PNG is damaged or cut off ({})", name, cause);
        }
    };
    require(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0, png.message);
    Level level = open_level({png.width, png.height}, cell_size, name);
    require(level.walls.size() / 8 / best_deflate_ratio <= bytes.size(), "too short for its size");

    Image plan(level.cells.x, level.cells.y);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Mid grey is then the same at 8 and at 16 bits.
    constexpr int channels = 4;
    const int bottom_row_first = -channels * plan.width;
    require(png_image_finish_read(&png, nullptr, plan.pixels.data(), bottom_row_first, nullptr) != 0,
            png.message);

    for (std::size_t cell = 0; cell < level.walls.size(); ++cell) {
        level.walls[cell] = is_dark(plan.pixels[cell]) ? 1 : 0;
    }
    plan = {};
    invent_wall_heights(level);
    place_player_and_spawns(level, std::nullopt, name);
    return level;
}

}  // namespace shamble
