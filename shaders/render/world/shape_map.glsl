// Which of the level's ground shapes lies where: see content/shape_map.hpp.
#include "shaders/render/world/paint.glsl"
#include "shaders/render/world/world.glsl"

layout(binding = shape_map_unit) uniform usampler2D shape_map;

// The four texels round a place.
struct ShapeCorners {
    uvec4 surfaces;
    vec4 edges;  // metres
    uvec4 strokes;
    vec4 weights;
};

ShapeCorners shape_corners_at(vec2 point) {
    vec2 in_texels = point / world.shape_texel - 0.5;
    ivec2 last = textureSize(shape_map, 0) - 1;
    ivec2 low = clamp(ivec2(floor(in_texels)), ivec2(0), last);
    ivec2 high = min(low + 1, last);
    vec2 share = clamp(in_texels - vec2(low), 0.0, 1.0);
    uvec4 words = uvec4(texelFetch(shape_map, low, 0).r, texelFetch(shape_map, ivec2(high.x, low.y), 0).r,
                        texelFetch(shape_map, ivec2(low.x, high.y), 0).r, texelFetch(shape_map, high, 0).r);
    return ShapeCorners(words & 15u, vec4((words >> shape_edge_shift) & 127u) * (shape_edge_step * world.shape_texel),
                        words >> shape_stroke_shift,
                        vec2(1.0 - share.x, share.x).xyxy * vec2(1.0 - share.y, share.y).xxyy);
}

// Metres within the surface of those corners, or if negative, outside it.
float depth_within(ShapeCorners corners, bvec4 are_on_it) {
    return any(are_on_it) ? dot(corners.weights, mix(-corners.edges, corners.edges, are_on_it)) : -1e3;
}

float depth_within(ShapeCorners corners, uint surface) {
    return depth_within(corners, equal(corners.surfaces, uvec4(surface)));
}

// `shore` is metres from the bank.
Paint open_water(vec2 at, vec2 blur, float shore) {
    vec4 swell = faded_noise(at * vec2(1.0, 2.2), 7.0, 2.2 * blur);
    vec4 ripples = faded_noise(at * vec2(1.0, 2.6), 1.1, 2.6 * blur);
    vec3 colour = vec3(0.17, 0.285, 0.36) * (0.86 + 0.16 * swell.x + 0.16 * ripples.x);
    return Paint(colour * mix(0.55, 1.0, smoothstep(0.4, 1.0, shore)), 0.22,
                 0.1 * (swell.yz - 0.5) + 0.28 * (ripples.yz - 0.5), vec3(0.0));
}
