#pragma once

#include <array>

#include "content/character.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"

namespace shamble::bake {

/// One frame of a character's atlas, decompressed by the GPU as the game would see it.
class AtlasPicture {
public:
    static constexpr std::array channel_names{"colour",   "normal",     "depth",         "roughness",
                                              "emission", "silhouette", "dilated colour"};

    AtlasPicture();

    /// `channel` indexes channel_names. The texture's row 0 is the top, and it lasts until the next call.
    const gpu::Texture& show(const Character& character, int frame, int channel, int level);

private:
    gpu::ComputeProgram unpack_;
    gpu::Texture picture_;
};

}  // namespace shamble::bake
