// A camera as the shaders see it. "Relative" space is the world with its origin moved to the eye, which
// keeps millimetres exact 8 km from the world's origin. "Depth" is metres along the forward axis.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint view_binding = 0u;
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
    uvec3 padding;
    uint tick;
};

// What drew a pixel of the G-buffer.
SHARED_CONSTANT uint drawn_by_nothing = 0u;
SHARED_CONSTANT uint drawn_by_ground = 1u;
SHARED_CONSTANT uint drawn_by_wall = 2u;
SHARED_CONSTANT uint drawn_by_mesh = 3u;
SHARED_CONSTANT uint drawn_by_quad = 4u;
SHARED_CONSTANT uint drawn_by_splat = 5u;

SHARED_CONSTANT uint surface_image = 0u;
SHARED_CONSTANT uint depth_image = 1u;
SHARED_CONSTANT uint output_image = 2u;
SHARED_CONSTANT uint raster_depth_unit = 0u;

SHARED_END
