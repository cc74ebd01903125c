// What stands between a point and a light: walls, found exactly, and characters, from shadow maps.
#include "shaders/render/view.glsl"
#include "shaders/shared/lighting.h"

layout(std140, binding = shadows_binding) uniform ShadowsBlock { Shadows shadows; };
layout(binding = wall_heights_unit) uniform usampler2D wall_heights;
// Depths in metres; where nothing was drawn, all bits are set.
layout(std430, binding = moon_shadow_binding) readonly buffer MoonShadow { uint moon_depths[]; };
layout(std430, binding = torch_shadow_binding) readonly buffer TorchShadow { uint torch_depths[]; };

const int most_cells_walked = 160;

// Walks the level's cells from a point, relative to the eye, to that point plus `path` (Amanatides and Woo,
// "A Fast Voxel Traversal Algorithm", 1987). 0 behind a wall, 1 in the open; a roof's edge is soft.
float past_walls(vec3 point, vec3 path) {
    vec3 start = view.eye + point;
    vec2 in_cells = start.xy / shadows.cell_size;
    ivec2 cell = ivec2(floor(in_cells));
    ivec2 stride = ivec2(path.x < 0.0 ? -1 : 1, path.y < 0.0 ? -1 : 1);
    vec2 per_cell = shadows.cell_size / max(abs(path.xy), 1e-6);  // in shares of the path
    vec2 next_edge = abs(vec2(cell + max(stride, 0)) - in_cells) * per_cell;
    float end = path.z > 0.0 ? min((shadows.tallest_wall - start.z) / path.z, 1.0) : 1.0;
    ivec2 last_cell = textureSize(wall_heights, 0) - 1;

    float light = 1.0;
    int walked = 0;
    bool more;
    do {
        bvec2 crossing = bvec2(next_edge.x <= next_edge.y, next_edge.x > next_edge.y);
        float entered = min(next_edge.x, next_edge.y);
        cell += ivec2(crossing) * stride;
        next_edge += vec2(crossing) * per_cell;
        float left = min(min(next_edge.x, next_edge.y), 1.0);
        ivec2 inside = clamp(cell, ivec2(0), last_cell);
        float wall = float(texelFetch(wall_heights, inside, 0).r) * shadows.height_step;
        float headroom = start.z + path.z * (path.z > 0.0 ? entered : left) - wall;
        bool meets_wall = entered < end && wall > 0.0 && inside == cell;
        light = meets_wall ? min(light, clamp(headroom / (0.02 + 0.025 * entered * abs(path.z)) + 0.5, 0.0, 1.0)) : light;
        more = left < end && light > 0.0 && ++walked < most_cells_walked;
    } while (more);
    return light;
}

// Filters 2 x 2 comparisons, and fades out towards the map's edge. `bias` is in metres.
float past_characters(ShadowMap map, bool is_moon, vec3 point, float bias) {
    vec3 from_light = point - map.eye;
    float depth = max(dot(from_light, map.forward), 1e-3);
    vec2 from_middle = vec2(dot(from_light, map.right), dot(from_light, map.up)) * map.focal_length / depth;
    float half_side = 0.5 * float(map.side);
    float margin = half_side - 1.0 - max(abs(from_middle.x), abs(from_middle.y));
    if (margin <= 0.0) {
        return 1.0;
    }
    vec2 place = from_middle + half_side - 0.5;
    ivec4 texels = int(place.y) * map.side + int(place.x) + ivec4(0, 1, map.side, map.side + 1);
    uvec4 nearest = is_moon ? uvec4(moon_depths[texels.x], moon_depths[texels.y], moon_depths[texels.z], moon_depths[texels.w])
                            : uvec4(torch_depths[texels.x], torch_depths[texels.y], torch_depths[texels.z], torch_depths[texels.w]);
    vec4 lit = vec4(greaterThan(nearest, uvec4(floatBitsToUint(max(depth - bias, 0.0)))));
    vec2 rows = mix(lit.xz, lit.yw, fract(place.x));
    return mix(1.0, mix(rows.x, rows.y, fract(place.y)), min(margin / (0.2 * half_side), 1.0));
}
