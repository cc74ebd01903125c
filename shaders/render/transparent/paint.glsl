// For passes with a thread to a pixel that paint over the lit picture.
#include "shaders/render/surface.glsl"
#include "shaders/render/view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba16f) uniform image2D radiance;

// Both are premultiplied.
vec4 over(vec4 front, vec4 back) {
    return front + (1.0 - front.a) * back;
}

void paint(ivec2 pixel, vec4 colour) {
    if (colour != vec4(0.0)) {
        imageStore(radiance, pixel, over(colour, imageLoad(radiance, pixel)));
    }
}

// Where a pixel's ray meets the ground's plane, whatever is in the way.
struct GroundPoint {
    vec2 place;  // relative to the eye
    float depth;
    mat2 per_pixel;  // how the place changes to the next pixel across, and the next up
};

GroundPoint ground_behind(ivec2 pixel) {
    vec3 ray = ray_through(vec2(pixel) + 0.5);
    float drop = min(ray.z, -1e-5);
    float depth = -view.eye.z / drop;
    mat2 per_pixel = mat2(view.right.xy - ray.xy * view.right.z / drop, view.up.xy - ray.xy * view.up.z / drop);
    return GroundPoint(depth * ray.xy, ray.z < 0.0 && depth > 0.0 ? depth : sky_depth,
                       per_pixel * depth / view.focal_length);
}

// The metres that a pixel covers there, along a unit direction.
float pixel_metres(GroundPoint ground, vec2 direction) {
    return max(length(direction * ground.per_pixel), 1e-6);
}

bool shows_ground(GroundPoint ground, float surface_depth) {
    return ground.depth < sky_depth && ground.depth < 1.002 * surface_depth;
}
