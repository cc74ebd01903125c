// What there is to stand on. Points are in the world, and heights are metres above the street.
#include "shaders/render/light/walls.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/zombie.h"

layout(binding = drawn_tops_unit) uniform usampler2D drawn_tops;
layout(binding = heaps_unit) uniform usampler2D heaps;  // a HeapTexture

// Of the floor, or of a wall that is drawn.
float terrain_height(vec2 point) {
    ivec2 cell = clamp(ivec2(point / walls.cell_size), ivec2(0), walls.cells - 1);
    return float(texelFetch(drawn_tops, cell, 0).r) * walls.height_step;
}

// The terrain's, if that is not above the point, and otherwise the street's.
float terrain_below(vec3 point) {
    float height = terrain_height(point.xy);
    return height <= point.z ? height : 0.0;
}

// `corners` is a cell's texel, and `within` runs from 0 to 1 across it.
float heap_height(uint corners, vec2 within) {
    vec4 heights = unpackUnorm4x8(corners) * (255.0 / float(height_units));
    vec2 rows = mix(heights.xz, heights.yw, within.x);
    return mix(rows.x, rows.y, within.y);
}

// Of the terrain, or of a heap of corpses.
float ground_height(vec2 point) {
    vec2 place = point / max(view.heap_cell_size, 0.01);
    uint corners = texelFetch(heaps, max(min(ivec2(place), textureSize(heaps, 0) - 1), 0), 0).r;
    return max(terrain_height(point), heap_height(view.heap_cell_size > 0.0 ? corners : 0u, fract(place)));
}
