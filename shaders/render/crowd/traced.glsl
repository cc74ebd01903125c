// The quads that compute passes trace, the nearest first, and which of them may show in each tile.
#include "shaders/render/crowd/impostor.glsl"

struct TracedQuad {
    Impostor impostor;
    uvec4 bounds;  // its first pixel and the one past its last, as halves; its nearest depth; its reference
    uvec2 rank;    // for the quad of this number in the list: its depth bucket, and its place in that
};

layout(std430, binding = traced_quads_binding) buffer TracedQuads { TracedQuad traced_quads[]; };

// Each column and each row of tiles has a bit for every quad. A tile's quads are those with both bits set.
layout(std430, binding = quad_strips_binding) buffer QuadStrips {
    uint quads_by_depth[depth_buckets];
    uint strips[];
};

// A word of every strip, then the next word, so that a frame uses only the start of the buffer.
uvec2 strip_slots(ivec2 tile, uint word) {
    uvec2 tiles = uvec2(view.size + tile_side - 1) / uint(tile_side);
    return word * (tiles.x + tiles.y) + uvec2(tile) + uvec2(0u, tiles.x);
}

uint quads_in_tile(ivec2 tile, uint word) {
    uvec2 slots = strip_slots(tile, word);
    return strips[slots.x] & strips[slots.y];
}

// Sixteen to each doubling, from a quarter of a metre.
uint depth_bucket(float depth) {
    return uint(clamp((floatBitsToInt(depth) - floatBitsToInt(0.25)) >> 19, 0, int(depth_buckets) - 1));
}
