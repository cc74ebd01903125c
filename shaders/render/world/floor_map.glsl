// Which places are indoors: see render/world/floor_map.hpp.
#include "shaders/shared/world.h"

layout(binding = floor_map_unit) uniform usampler2D floor_map;

// 0 under the sky. `texel` is the metres that one covers.
uint floor_at(vec2 point, float texel) {
    ivec2 cell = ivec2(floor(point / texel));
    ivec2 inside = clamp(cell, ivec2(0), textureSize(floor_map, 0) - 1);
    return inside == cell ? texelFetch(floor_map, inside, 0).r : 0u;
}
