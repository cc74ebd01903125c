#include "impostor_bake/block_compression.hpp"

#include <stb_dxt.h>

#include <algorithm>
#include <array>

namespace shamble::bake {
namespace {

constexpr std::size_t block_bytes = 16;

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

}  // namespace

BlockTexture blank_block_texture(glm::ivec2 size, int layers, int levels) {
    BlockTexture texture{.size = size, .layers = layers};
    for (int level = 0; level < levels; ++level) {
        texture.levels.emplace_back(texture.layer_bytes(level) * layers);
    }
    return texture;
}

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

}  // namespace shamble::bake
