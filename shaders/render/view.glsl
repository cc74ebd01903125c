#include "shaders/shared/view.h"

layout(std140, binding = view_binding) uniform ViewBlock { View view; };

// The ray from the eye through a place on screen, scaled so that ray * depth is the point at that depth.
vec3 ray_through(vec2 pixel) {
    vec2 slope = (pixel - 0.5 * vec2(view.size)) / view.focal_length;
    return view.forward + slope.x * view.right + slope.y * view.up;
}

bool on_screen(ivec2 pixel) {
    return all(lessThan(pixel, view.size));
}

bool sphere_in_frustum(vec3 centre, float radius) {
    float least = radius;
    for (int plane = 0; plane < 6; ++plane) {
        least = min(least, dot(view.frustum[plane], vec4(centre, 1.0)));
    }
    return least >= -radius;
}

float depth_from_raster(float raster_depth) {
    return raster_depth > 0.0 ? view.near_depth / raster_depth : sky_depth;
}
