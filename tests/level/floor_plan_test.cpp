#include <fmt/format.h>
#include <png.h>
#include <zlib.h>

#include "content/image.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/level/level_picture.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::is_refused_with;

constexpr std::string_view plan_picture = "##. .#. ... ";

struct PngKind {
    int colour_type;
    int bit_depth;
    int interlace = PNG_INTERLACE_NONE;
};

/// One sample a byte, or two at 16 bits. Open ground is white, or transparent black where there is alpha.
std::vector<png_byte> plan_row(std::string_view letters, const PngKind& kind, int channels) {
    const bool has_alpha = (kind.colour_type & PNG_COLOR_MASK_ALPHA) != 0;
    const png_byte full =
        kind.colour_type == PNG_COLOR_TYPE_PALETTE ? 1 : (1 << std::min(kind.bit_depth, 8)) - 1;
    std::vector<png_byte> row;
    for (const char letter : letters) {
        for (int channel = 0; channel < channels; ++channel) {
            const bool lit = has_alpha ? channel == channels - 1 && letter == '#' : letter == '.';
            row.insert(row.end(), kind.bit_depth == 16 ? 2 : 1, lit ? full : full / 3);
        }
    }
    return row;
}

std::string plan_png(const PngKind& kind) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, 3, 3, kind.bit_depth, kind.colour_type, kind.interlace, 0, 0);
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
        const std::array<png_color, 2> navy_and_black{{{0, 0, 128}, {0, 0, 0}}};
        const std::array<png_byte, 2> opaque_and_transparent{255, 0};
        png_set_PLTE(png, info, navy_and_black.data(), 2);
        png_set_tRNS(png, info, opaque_and_transparent.data(), 2, nullptr);
    }
    const int channels = png_get_channels(png, info);
    png_write_info(png, info);
    png_set_packing(png);
    for (int rows = 3 * png_set_interlace_handling(png), row = 0; row < rows; ++row) {
        png_write_row(png, plan_row(plan_picture.substr(row % 3 * 4, 3), kind, channels).data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

TEST(FloorPlan, ReadsTheSameInEveryKindOfPng) {
    const std::initializer_list<std::pair<int, std::vector<int>>> depths_of_type{
        {PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
        {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
        {PNG_COLOR_TYPE_RGB, {8, 16}},
        {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
        {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    for (const auto& [type, depths] : depths_of_type) {
        for (const int depth : depths) {
            for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
                EXPECT_EQ(test::picture_of(decode_level(plan_png({type, depth, interlace}), "x")),
                          plan_picture)
                    << fmt::format("type {}, {} bits, interlace {}", type, depth, interlace);
            }
        }
    }
}

TEST(FloorPlan, WallIsWhatIsDarkerThanMidGrey) {
    Image image(6, 1);
    image.pixels = {{127, 127, 127, 255}, {128, 128, 128, 255}, {255, 0, 0, 255},
                    {255, 255, 0, 255},   {0, 0, 0, 140},       {0, 0, 0, 110}};
    const Level level = decode_level(encode_png(image), "x.png", 0.5F);
    EXPECT_EQ(test::picture_of(level), "#.#.#. ");
    EXPECT_EQ(level.size(), glm::vec2(3.0F, 0.5F));
}

TEST(FloorPlan, IsRefusedAtEveryTruncationAndFlippedBit) {
    const std::string bytes = plan_png({PNG_COLOR_TYPE_GRAY, 8});
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string damaged = bytes;
        damaged[index] ^= 4;
        EXPECT_THAT([&] { decode_level(damaged, "x.png"); }, is_refused_with("x.png")) << index;
        EXPECT_THAT([&] { decode_level(bytes.substr(0, index), "x.png"); }, is_refused_with("x.png"))
            << index;
    }
}

TEST(FloorPlan, ThatIsTooLargeOrAllDarkIsRefused) {
    EXPECT_THAT([] { decode_level(encode_png(Image(8193, 1)), "x.png"); }, is_refused_with("8193x1", "8192"));
    EXPECT_THAT(
        [] {
            decode_level(encode_png(Image(4, 4, {0, 0, 0, 255})), "x.png");
        },
        is_refused_with("x.png", "no open ground"));
}

/// An eXIf chunk whose second entry is the orientation.
std::string orientation_chunk(char orientation, bool big_endian) {
    using namespace std::string_literals;
    const std::string body = big_endian
                                 ? "eXIfMM\0*\0\0\0\10\0\2\1\0\0\3\0\0\0\1\0\3\0\0\1\22\0\3\0\0\0\1\0"s +
                                       orientation + "\0\0\0\0\0\0"s
                                 : "eXIfII*\0\10\0\0\0\2\0\0\1\3\0\1\0\0\0\3\0\0\0\22\1\3\0\1\0\0\0"s +
                                       orientation + "\0\0\0\0\0\0\0"s;
    const auto word = [](std::size_t number) {
        std::array<png_byte, 4> bytes{};
        png_save_uint_32(bytes.data(), number);
        return std::string(bytes.begin(), bytes.end());
    };
    return word(body.size() - 4) + body +
           word(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

TEST(FloorPlan, IsTurnedAsItsOrientationSays) {
    Image image(3, 2, glm::u8vec4(255));
    image.at(0, 0) = image.at(1, 0) = {0, 0, 0, 255};
    const std::string stored = encode_png(image);
    // Exif's table of the sides on which the stored first row and first column are shown.
    const std::array shown{"##. ... ",  ".## ... ",  "... .## ",  "... ##. ",
                           "#. #. .. ", ".# .# .. ", ".. .# .# ", ".. #. #. "};
    constexpr std::size_t after_header = 33;
    for (const std::size_t place : {after_header, stored.size() - 12}) {
        for (const bool big_endian : {false, true}) {
            for (char orientation = 1; orientation <= 8; ++orientation) {
                const std::string bytes =
                    std::string(stored).insert(place, orientation_chunk(orientation, big_endian));
                EXPECT_EQ(test::picture_of(decode_level(bytes, "x.png")), shown[orientation - 1])
                    << int{orientation};
            }
        }
    }
}

TEST(FloorPlan, WithNoWallsOpensWithAWarning) {
    const test::ScratchFolder folder;
    std::vector<std::string> warnings;
    load_level(folder.write("walled.png", plan_png({PNG_COLOR_TYPE_GRAY, 8})), {}, warnings);
    load_level(folder.write("grey.png", encode_png(Image(4, 4, {128, 128, 128, 255}))), {}, warnings);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("grey.png: the plan has no walls")));
}

}  // namespace
}  // namespace shamble
