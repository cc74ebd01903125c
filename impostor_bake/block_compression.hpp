#pragma once

#include <span>

#include "content/character.hpp"
#include "content/image.hpp"

namespace shamble::bake {

enum class BlockFormat {
    bc3,  ///< colour and alpha
    bc5,  ///< red and green, each as exact as BC3's alpha
};

/// A texture of the right size in which every block is still to be written.
BlockTexture blank_block_texture(glm::ivec2 size, int layers, int levels);

/// Compresses one layer from its mip levels, largest first. Threads may write different layers at once.
void compress_layer(std::span<const Image> levels, BlockFormat format, int layer, BlockTexture& texture);

}  // namespace shamble::bake
