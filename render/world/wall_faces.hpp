#pragma once

#include <vector>

#include "content/level.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

/// The faces within one square of the level, so that those out of view can be skipped together.
struct WallChunk {
    Box bounds;
    int first_face = 0;
    int face_count = 0;
};

struct WallFaces {
    std::vector<glsl::WallFace> faces;
    std::vector<WallChunk> chunks;
};

/// The sides and roofs of a level's walls, and of the wall round it, merged into large rectangles.
WallFaces wall_faces_of(const Level& level);

}  // namespace shamble::render
