// A camera as the shaders see it. "Relative" space is the world with its origin moved to the eye, which
// keeps millimetres exact 8 km from the world's origin. "Depth" is metres along the forward axis.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint view_binding = 0u;
SHARED_CONSTANT uint eye_view_binding = 10u;  // the picture's own, while a light's is bound
SHARED_CONSTANT float sky_depth = 1e9f;

struct View {
    mat4 clip_from_relative;  // reversed: z is near_depth / depth
    vec4 frustum[6];          // inward planes in relative space
    vec3 right;
    float focal_length;  // pixels that a metre covers at a depth of one metre
    vec3 up;
    float near_depth;
    vec3 forward;
    float seconds;
    vec3 eye;
    float tick_blend;  // 0 draws the crowd as it was a tick ago, 1 as it is
    ivec2 eye_units;   // the eye's x and y in the simulation's fixed point
    ivec2 size;        // pixels
    uint padding;
    float heap_cell_size;  // metres; 0 if the crowd has no heaps
    uint has_occluders;    // what its walls hide may be culled
    uint tick;
};

// What drew a pixel of the G-buffer.
SHARED_CONSTANT uint drawn_by_nothing = 0u;
SHARED_CONSTANT uint drawn_by_ground = 1u;
SHARED_CONSTANT uint drawn_by_wall = 2u;
SHARED_CONSTANT uint drawn_by_mesh = 3u;
SHARED_CONSTANT uint drawn_by_quad = 4u;
SHARED_CONSTANT uint drawn_by_splat = 5u;

// Drawing first leaves a note of what is there. A compute pass then shades each pixel once, however many were
// drawn over it.
SHARED_CONSTANT uint noted_ground = 6u;
SHARED_CONSTANT uint noted_side = 7u;
SHARED_CONSTANT uint noted_roof = 8u;
SHARED_CONSTANT uint noted_mesh = 9u;
SHARED_CONSTANT uint noted_quad = 10u;
SHARED_CONSTANT uint noted_splat = 11u;
SHARED_CONSTANT uint noted_land = 12u;  // the ground beyond the level

SHARED_CONSTANT uint surface_image = 0u;
SHARED_CONSTANT uint depth_image = 1u;
SHARED_CONSTANT uint output_image = 2u;
SHARED_CONSTANT uint raster_depth_unit = 0u;
SHARED_CONSTANT uint occluders_unit = 11u;
SHARED_CONSTANT uint drawn_tops_unit = 26u;
SHARED_CONSTANT uint heaps_unit = 27u;
SHARED_CONSTANT uint splats_binding = 4u;

SHARED_CONSTANT int occluder_texel = 8;  // pixels a side, at the pyramid's finest level
SHARED_CONSTANT int occluder_levels = 7;

SHARED_END
