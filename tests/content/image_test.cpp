#include "content/image.hpp"

#include "core/random.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::is_refused_with;

Image noise_image() {
    Image image(5, 3);
    Random random(2);
    for (glm::u8vec4& pixel : image.pixels) {
        pixel = glm::u8vec4{random.next(), random.next(), random.next(), random.next()};
    }
    return image;
}

TEST(Images, ASavedPngLoadsUnchanged) {
    const test::ScratchFolder folder;
    save_png(folder / "x.png", noise_image());
    const Image loaded = load_image(folder / "x.png");
    EXPECT_EQ(loaded.width, 5);
    EXPECT_TRUE(loaded.pixels == noise_image().pixels);
}

TEST(Images, TheTopRowComesFirstAndGreyBecomesOpaqueColour) {
    const Image image = decode_image("P5 2 2 255 \x01\x02\x03\x04", "x.pgm");
    EXPECT_EQ(image.at(1, 0), glm::u8vec4(2, 2, 2, 255));
    EXPECT_EQ(image.at(0, 1), glm::u8vec4(3, 3, 3, 255));
}

TEST(Images, ACutOffPngIsRefusedByName) {
    const std::string bytes = encode_png(noise_image());
    constexpr std::size_t last_checksum_size = 4;
    for (std::size_t size = 0; size < bytes.size() - last_checksum_size; ++size) {
        EXPECT_THAT([&] { decode_image(bytes.substr(0, size), "x.png"); }, is_refused_with("x.png")) << size;
    }
}

TEST(Images, AHugeSizeIsRefusedFromTheHeader) {
    EXPECT_THAT([] { decode_image("P5 20000 20000 255 x", "x.pgm"); },
                is_refused_with("20000x20000", "8192"));
}

}  // namespace
}  // namespace shamble
