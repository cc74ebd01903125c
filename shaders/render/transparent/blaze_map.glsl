// The sums of what burns, in squares of the ground before the camera.
#include "shaders/shared/blazes.h"

layout(location = 0) uniform ivec2 first_square;  // of the map, counted from the world's origin
layout(location = 2) uniform int blaze_metres;     // a square's side; up to 13, for BlazeSums::member
layout(std430, binding = blaze_map_binding) buffer BlazeMap {
    uint used_count;
    uint used_slots[blaze_squares];
    BlazeSums squares[];
};

const float sum_units = 64.0;    // in a burning body
const float place_units = 16.0;  // in a metre
const float shared_metres = 1.0;  // a body this near an edge counts in both squares, so that no light jumps

// A place is a level, and metres from here.
vec2 origin_of_square(ivec2 square) {
    return vec2((first_square + square) * blaze_metres) - shared_metres;
}

bool is_on_map(ivec2 square) {
    return all(lessThan(uvec2(square), uvec2(blaze_map_side)));
}

int slot_of_square(ivec2 square) {
    return square.y * blaze_map_side + square.x;
}
