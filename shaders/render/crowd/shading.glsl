// For the passes that turn each tier's notes into surfaces.
#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/tiles.glsl"

layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;

// Relative to the eye.
vec3 point_at(ivec2 pixel) {
    return ray_through(vec2(pixel) + 0.5) * imageLoad(depths, pixel).r;
}

void store_surface(ivec2 pixel, Surface surface, uint drawn_by) {
    imageStore(surfaces, pixel, uvec4(pack_surface(surface, drawn_by), 0u, 0u));
}
