#pragma once

#include <span>

#include "content/character.hpp"
#include "content/image.hpp"

namespace shamble::bake {

enum class BlockFormat {
    bc3,  ///< colour and alpha
    bc5,  ///< red and green, each as exact as BC3's alpha
};

/// Compresses one layer from its mip levels, largest first. Threads may write different layers at once.
void compress_layer(std::span<const Image> levels, BlockFormat format, int layer, BlockTexture& texture);

/// One mip level of one layer.
Image decompress_layer(const BlockTexture& texture, BlockFormat format, int level, int layer);

}  // namespace shamble::bake
