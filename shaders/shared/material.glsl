// A mesh's material as a Surface, the same in the baker and in the game.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"

// Bends a normal by a glTF normal map. The tangents are taken from two moves across the surface, and from how
// uv changes with each.
vec3 bend_normal(vec3 normal, vec3 mapped, mat2x3 moves, mat2 uv_moves) {
    vec3 across_x = cross(moves[1], normal);
    vec3 across_y = cross(normal, moves[0]);
    float handedness = dot(moves[0], across_x) < 0.0 ? -1.0 : 1.0;
    vec3 along_u = across_x * uv_moves[0].x + across_y * uv_moves[1].x;
    vec3 along_v = across_x * uv_moves[0].y + across_y * uv_moves[1].y;
    float scale = handedness * inversesqrt(max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-36));
    // The map's green points up its picture, and v runs down it.
    return normalize(scale * (mapped.x * along_u - mapped.y * along_v) + max(mapped.z, 0.01) * normal);
}

// Colour and emission are linear. They share three channels: the brighter the glow, the more of its hue.
Surface material_surface(vec3 colour, vec3 emission, vec3 normal, float roughness) {
    float glow = brightest(emission);
    float share = min(glow, 1.0);
    vec3 shared_colour = mix(colour, emission / max(glow, 1e-6), share);
    return Surface(srgb_from_linear(shared_colour), share, normal, roughness);
}
