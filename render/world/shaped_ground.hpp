#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

/// A level's ground shapes, as the shaders take them.
struct ShapedGround {
    /// Adds the strokes of its lines to `patches`.
    ShapedGround(const Terrain& terrain, std::vector<glsl::Patch>& patches);

    /// An upper bound, with the signs of its shops.
    static std::size_t bytes_for(const Terrain& terrain);

    gpu::Texture map;
    float texel_size = 1.0F;  ///< metres
    std::vector<std::string> shop_names;
};

}  // namespace shamble::render
