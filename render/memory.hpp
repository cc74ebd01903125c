#pragma once

#include "content/terrain.hpp"
#include "gpu/memory.hpp"
#include "render/quality.hpp"

namespace shamble::render {

/// What a renderer allocates after it is made, to draw a level and a horde at `size` pixels. Hold it while
/// making a sim::Crowd, and one that could not be drawn is refused with a size that could.
[[nodiscard]] gpu::Reservation reserve_for_drawing(const Terrain& terrain, glm::ivec2 size,
                                                   const Quality& quality);
/// The same at high quality.
[[nodiscard]] gpu::Reservation reserve_for_drawing(const Terrain& terrain, glm::ivec2 size, CrowdDraw draw);

/// The part of that which grows with the horde, for a renderer that has drawn its level already.
[[nodiscard]] gpu::Reservation reserve_for_horde(CrowdDraw draw);

}  // namespace shamble::render
