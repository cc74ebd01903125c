// The heaps that corpses make on the street. They are kept at the corners of square cells.
#include "shaders/sim/rules.glsl"

// In heap_units, as they fall.
layout(binding = sim_own_unit, r32ui) uniform restrict uimage2D fallen;
// What is walked on: a byte of height_units for each corner of a cell, the south-west one lowest.
layout(binding = sim_heaps_unit) uniform usampler2D heaps;

struct HeapSample {
    int height;
    ivec2 rise;  // across a cell, twice over
};

// How much of a point's cell lies to the south-west of it, in 256ths.
ivec2 share_of_heap_cell(ivec2 position) {
    return (position >> (rules.heap_cell_bits - 8)) & 255;
}

ivec4 corner_weights(ivec2 position) {
    ivec2 high = share_of_heap_cell(position);
    ivec2 low = 256 - high;
    return ivec4(low.x * low.y, high.x * low.y, low.x * high.y, high.x * high.y);
}

ivec2 heap_cell(ivec2 position) {
    return clamp(position >> rules.heap_cell_bits, ivec2(0), ivec2(rules.heap_cells) - 1);
}

HeapSample heap_at(ivec2 position) {
    ivec4 corners =
        ivec4((uvec4(texelFetch(heaps, heap_cell(position), 0).r) >> uvec4(0u, 8u, 16u, 24u)) & 255u);
    ivec4 parts = corners * corner_weights(position);
    return HeapSample((parts.x + parts.y + parts.z + parts.w) >> 16,
                      corners.w - corners.x + ivec2(1, -1) * (corners.y - corners.z));
}

void add_to_heap(ivec2 position) {
    uvec4 parts = (uvec4(corner_weights(position)) * rules.corpse_rise) >> 16u;
    for (int corner = 0; corner < (rules.corpse_rise > 0u ? 4 : 0); ++corner) {
        imageAtomicAdd(fallen, heap_cell(position) + ivec2(corner & 1, corner >> 1), parts[corner]);
    }
}
