#pragma once

#include <vector>

#include "render/world/outlines.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

/// The faces in and about one square of the level, so that those out of view can be skipped together.
struct WallChunk {
    Box bounds;
    int first_face = 0;
    int face_count = 0;
};

struct WallFaces {
    std::vector<glsl::WallFace> faces;
    std::vector<WallChunk> chunks;
};

/// The outlines' sides, and roofs that fit them, merged into large rectangles away from slanting sides.
/// Over each of the terrain's gaps and covered streets, a tall wall goes on.
WallFaces wall_faces_of(const Terrain& terrain, const Outlines& outlines);

}  // namespace shamble::render
