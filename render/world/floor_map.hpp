#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/texture.hpp"

namespace shamble::render {

/// Where a level is indoors, and on which floor. It is on the grid of the level's GroundMap.
struct FloorMap {
    explicit FloorMap(const Terrain& terrain);

    /// Nothing if the level has no floor.
    std::optional<gpu::Texture> texture() const;

    float cell_size = 1.0F;  ///< metres
    glm::ivec2 cells{1};
    /// Row by row: 0 under the sky, otherwise glsl::ground_lino or one after it. A floor runs on under the
    /// walls round it, so that its ceiling meets them without a crack. Empty if the level has no floor.
    std::vector<std::uint8_t> floors;
};

}  // namespace shamble::render
