#pragma once

#include <array>

#include "content/character.hpp"
#include "impostor_bake/capture.hpp"

namespace shamble::bake {

inline constexpr int supersampling = 3;  ///< samples along a texel's side

/// One frame's views at every mip level, before compression. The channels are those of Character.
struct FrameImages {
    explicit FrameImages(const AtlasLayout& layout);

    std::array<Image, atlas_levels> shape;  ///< with coverage in alpha, for export
    std::array<Image, atlas_levels> colour;
    std::array<Image, atlas_levels> normal;
};

/// Makes one cell of a frame, at every level, from the square of samples whose top left is `corner`.
/// Threads may resolve different cells at once.
void resolve_cell(const Samples& samples, glm::ivec2 corner, int cell_pixels, glm::ivec2 cell,
                  FrameImages& frame);

}  // namespace shamble::bake
