// For the passes that turn each tier's notes into surfaces.
#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/tiles.glsl"

layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;

// Whether the picture is to be lit, and whether it shows the atlas cells.
layout(location = 0) uniform bvec2 is_lit_and_paints_cells;

// The G-buffer has no room for ambient occlusion, so it dims the colour, and with it every light. That is
// made up for by dimming less than it should.
const float occlusion_strength = 0.42;  // of sRGB

// `shading` is the ambient occlusion and the recolouring mask.
Surface finished_surface(uint reference, Surface surface, vec2 shading, vec3 point) {
    surface = appearance_of(reference, surface, shading.y, point);
    surface.colour *= 1.0 - (is_lit_and_paints_cells.x ? occlusion_strength : 0.0) * shading.x * (1.0 - surface.emission);
    return surface;
}

// Relative to the eye.
vec3 point_at(ivec2 pixel) {
    return ray_through(vec2(pixel) + 0.5) * imageLoad(depths, pixel).r;
}

void store_surface(ivec2 pixel, uint reference, Surface surface, uint drawn_by) {
    uvec2 bits = pack_surface(surface, drawn_by);
    bits.y &= ~(raised_bit | actor_bit);
    bits.y |= source_of(reference) == source_actors ? actor_bit : body_of(reference).level > 1 ? raised_bit : 0u;
    imageStore(surfaces, pixel, uvec4(bits, 0u, 0u));
}
