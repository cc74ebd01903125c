#pragma once

#include <span>
#include <vector>

#include "content/character.hpp"
#include "gpu/texture.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// With Quality::small_atlases, a costume has no more bodies than this.
inline constexpr std::uint32_t most_bodies_when_small = 3;

/// How many of a character's finest levels Quality::small_atlases does without.
int levels_spared(const Wardrobe& wardrobe, std::size_t character);

/// Where a texture's layers go in an array whose own layers may be larger.
struct Slots {
    glm::ivec2 pixels{0};
    int used = 0;
    int levels_left_out = 0;  ///< `pixels` is the size of the first that is kept
    int first = 0;            ///< counted through all the layers, as if each had this grid
    glm::ivec2 grid{1};
};

/// An array texture that holds the layers of many, so that one draw or dispatch serves all characters.
struct SharedLayers {
    /// Takes each texture's first three fields. Throws InputError if they need too many layers.
    explicit SharedLayers(std::vector<Slots> wanted);

    /// An empty one, without so many of its finest levels.
    gpu::Texture make_texture(std::string_view label, GLenum format, int levels,
                              int levels_left_out = 0) const;
    /// Puts the texture of this index into its slots. Its own first level has the size of `first_level`.
    void upload(std::size_t index, const BlockTexture& blocks, const gpu::Texture& texture,
                int first_level = 0) const;
    /// Where a layer of that texture starts at one of its levels, and in which shared layer.
    gpu::TextureRegion region_of(std::size_t index, int layer, int level, glm::ivec2 region_size) const;

    glm::ivec2 size{4};
    int layers = 0;
    std::vector<Slots> slots;
};

}  // namespace shamble::render
