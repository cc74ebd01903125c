#pragma once

#include <span>

#include "gpu/texture.hpp"
#include "render/decor.hpp"

namespace shamble::render {

/// For each square of the ground, the one stain that may reach it, so that a pixel looks at no other. It is
/// only as large as the stains' bounds, with a border that has none.
struct StainMap {
    /// Those outside a level of that size are left out.
    StainMap(std::span<const Stain> stains, glm::vec2 level_size);

    glm::ivec2 first_square{0};
    gpu::Texture texture;  ///< R32UI, laid out as stain_at in world/stains.glsl reads it
};

}  // namespace shamble::render
