#include "impostor_bake/figure/resample.hpp"

#include <stb_image_resize.h>

#include <algorithm>
#include <array>
#include <glm/gtc/color_space.hpp>

#include "core/random.hpp"

namespace shamble::bake {

Image resampled(const Image& image, glm::ivec2 size, Texels texels) {
    if (size == glm::ivec2(image.width, image.height)) {
        return image;
    }
    Image result(size.x, size.y);
    // A box keeps a palette's colours apart where it shrinks, which the sharper filters would not.
    const stbir_filter filter =
        size.x <= image.width && size.y <= image.height ? STBIR_FILTER_BOX : STBIR_FILTER_TRIANGLE;
    if (stbir_resize_uint8_generic(
            &image.pixels[0].r, image.width, image.height, 0, &result.pixels[0].r, size.x, size.y, 0, 4, 3,
            texels == Texels::masked_colour ? 0 : STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP, filter,
            texels == Texels::data ? STBIR_COLORSPACE_LINEAR : STBIR_COLORSPACE_SRGB, nullptr) == 0) {
        throw std::bad_alloc();
    }
    return result;
}

Image resampled_nearest(const Image& image, glm::ivec2 size) {
    Image result(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            result.at(x, y) =
                image.at((2 * x + 1) * image.width / (2 * size.x), (2 * y + 1) * image.height / (2 * size.y));
        }
    }
    return result;
}

Image resampled_sparsely(const Image& image, glm::ivec2 size) {
    Image result(size.x, size.y);
    Random random(1);
    const auto pick = [&](int place, int from, int to) {
        return (place * from + static_cast<int>(random.below(from))) / to;
    };
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const int column = pick(x, image.width, size.x);
            result.at(x, y) = image.at(column, pick(y, image.height, size.y));
        }
    }
    return result;
}

glm::vec3 linear_from_srgb(glm::u8vec3 colour) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> values{};
        for (std::size_t code = 0; code < values.size(); ++code) {
            values[code] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(code) / 255.0F)).r;
        }
        return values;
    }();
    return {table[colour.r], table[colour.g], table[colour.b]};
}

glm::u8vec3 srgb_from_linear(glm::vec3 colour) {
    const glm::vec3 coded = glm::convertLinearToSRGB(colour);
    return {byte_of(coded.r), byte_of(coded.g), byte_of(coded.b)};
}

std::uint8_t byte_of(float value) {
    return value > 0.0F ? static_cast<std::uint8_t>(std::lround(std::min(value, 1.0F) * 255.0F)) : 0;
}

}  // namespace shamble::bake
