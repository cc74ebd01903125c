#pragma once

#include <span>
#include <vector>

#include "content/character.hpp"
#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"
#include "render/frame.hpp"
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/impostor.h"

namespace shamble::render {

/// The characters' tables and atlases on the GPU.
class CharacterStore {
public:
    CharacterStore(std::span<const Character> characters, const Wardrobe& wardrobe, bool small_atlases);

    void bind() const;

    /// Metres, of a usual zombie. None is much taller.
    float zombie_height() const { return zombie_height_; }

private:
    gpu::Texture shape_;
    gpu::Texture colour_;
    gpu::Texture normal_;
    gpu::Texture shading_;
    gpu::Texture motion_;
    gpu::Texture silhouettes_;
    gpu::Buffer<glsl::CharacterTable> table_{"characters", 1};
    std::vector<gpu::Buffer<glsl::ClipThirds>> clips_;
    float zombie_height_ = 0.0F;
};

}  // namespace shamble::render
