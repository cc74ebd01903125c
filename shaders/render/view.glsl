#include "shaders/shared/preload.glsl"
#include "shaders/shared/view.h"

layout(std140, binding = view_binding) uniform ViewBlock { View view_in_block; };
#if GPU_KERNELS
#define view view_in_block
#else
PRELOADED(View, view, view_in_block)
#endif

// The ray from the eye through a place on screen, scaled so that ray * depth is the point at that depth.
vec3 ray_through(vec2 pixel) {
    vec2 slope = (pixel - 0.5 * vec2(view.size)) / view.focal_length;
    return view.forward + slope.x * view.right + slope.y * view.up;
}

bool on_screen(ivec2 pixel) {
    return all(lessThan(pixel, view.size));
}

float depth_from_raster(float raster_depth) {
    return raster_depth > 0.0 ? view.near_depth / raster_depth : sky_depth;
}
