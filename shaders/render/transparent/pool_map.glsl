// How deep the blood lies on the ground, in integers, so that the order of the corpses doesn't matter.
#include "shaders/render/view.glsl"
#include "shaders/shared/sprites.h"

layout(location = 0) uniform vec2 map_corner;  // relative to the eye
layout(binding = output_image, r32ui) uniform uimage2D pool_map;

const float full_depth = 1024.0;  // in the middle of a pool

// Whole numbers are the middles of texels.
vec2 map_place(vec2 from_eye) {
    return (from_eye - map_corner) / pool_texel_metres - 0.5;
}

// Metres inside the map's edge.
float map_margin(vec2 place) {
    vec2 to_edge = min(place, float(pool_map_side - 1) - place);
    return pool_texel_metres * min(to_edge.x, to_edge.y);
}
