// The coarse atlases, which are drawn on the CPU from a character's simplified mesh.
#pragma once

#include "content/character.hpp"

namespace shamble::bake {

/// Empty for a character that does not move.
MotionAtlas bake_motion(const Character& character);

/// Empty for a character with neither occlusion nor a recolouring mask.
BlockTexture bake_shading(const Character& character);

}  // namespace shamble::bake
