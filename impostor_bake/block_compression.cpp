#include "impostor_bake/block_compression.hpp"

#include <stb_dxt.h>

#include <algorithm>
#include <array>

#include "content/character_blocks.hpp"

namespace shamble::bake {
namespace {

void compress_block(const Image& image, glm::ivec2 corner, BlockFormat format, std::uint8_t* block) {
    std::array<glm::u8vec4, 16> texels{};
    for (int index = 0; index < 16; ++index) {
        texels[index] = image.at(std::min(corner.x + index % 4, image.width - 1),
                                 std::min(corner.y + index / 4, image.height - 1));
    }
    if (format == BlockFormat::bc3) {
        stb_compress_dxt_block(block, &texels[0].r, 1, STB_DXT_NORMAL);
        return;
    }
    std::array<glm::u8vec2, 16> pairs{};
    std::transform(texels.begin(), texels.end(), pairs.begin(),
                   [](auto texel) { return glm::u8vec2(texel); });
    stb_compress_bc5_block(block, &pairs[0].r);
}

std::array<glm::u8vec4, 16> decompress_block(const std::uint8_t* block, BlockFormat format) {
    const std::array<int, 16> first_half = values_of_block(block);
    const std::uint8_t* second = block + block_bytes / 2;
    std::array<glm::u8vec4, 16> texels{};
    if (format == BlockFormat::bc5) {
        std::ranges::transform(first_half, values_of_block(second), texels.begin(),
                               [](int red, int green) { return glm::u8vec4(red, green, 0, 255); });
        return texels;
    }
    const auto from_565 = [](const std::uint8_t* bytes) {
        const int bits = bytes[0] | bytes[1] << 8;
        const glm::ivec3 most(31, 63, 31);
        return ((glm::ivec3(bits >> 11, bits >> 5, bits) & most) * 255 + most / 2) / most;
    };
    const glm::ivec3 one = from_565(second);
    const glm::ivec3 other = from_565(second + 2);
    const std::array palette{one, other, (2 * one + other) / 3, (one + 2 * other) / 3};
    for (int index = 0; index < 16; ++index) {
        texels[index] = {palette[second[4 + index / 4] >> 2 * (index % 4) & 3], first_half[index]};
    }
    return texels;
}

}  // namespace

void compress_layer(std::span<const Image> levels, BlockFormat format, int layer, BlockTexture& texture) {
    for (int level = 0; level < static_cast<int>(levels.size()); ++level) {
        std::uint8_t* block = texture.levels[level].data() + texture.layer_bytes(level) * layer;
        for (int y = 0; y < levels[level].height; y += 4) {
            for (int x = 0; x < levels[level].width; x += 4, block += block_bytes) {
                compress_block(levels[level], {x, y}, format, block);
            }
        }
    }
}

Image decompress_layer(const BlockTexture& texture, BlockFormat format, int level, int layer) {
    Image image(texture.size.x >> level, texture.size.y >> level);
    const std::uint8_t* block = texture.levels[level].data() + texture.layer_bytes(level) * layer;
    for (int y = 0; y < image.height; y += 4) {
        for (int x = 0; x < image.width; x += 4, block += block_bytes) {
            const std::array<glm::u8vec4, 16> texels = decompress_block(block, format);
            for (int index = 0; index < 16; ++index) {
                if (x + index % 4 < image.width && y + index / 4 < image.height) {
                    image.at(x + index % 4, y + index / 4) = texels[index];
                }
            }
        }
    }
    return image;
}

}  // namespace shamble::bake
