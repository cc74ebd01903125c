// How deep the blood lies on the ground, in integers, so that the order of the corpses doesn't matter.
#include "shaders/render/view.glsl"
#include "shaders/shared/sprites.h"

layout(location = 0) uniform vec2 map_corner;  // relative to the eye
layout(binding = output_image, r32ui) uniform uimage2D pool_map;

// A texel's low bits are for the street, and its high ones for the top of a wall.
const uint top_shift = 19u;
const float full_depth = 1024.0;  // in the middle of a pool
const float full_depth_on_top = 128.0;

// Whole numbers are the middles of texels.
vec2 map_place(vec2 from_eye) {
    return (from_eye - map_corner) / pool_texel_metres - 0.5;
}

// Metres inside the map's edge.
float map_margin(vec2 place) {
    vec2 to_edge = min(place, float(pool_map_side - 1) - place);
    return pool_texel_metres * min(to_edge.x, to_edge.y);
}
