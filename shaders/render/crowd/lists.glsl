// The lists of what each tier draws in this frame.
#include "shaders/shared/crowd_draw.h"

// Vertex shaders define this as `readonly`.
#ifndef LIST_ACCESS
#define LIST_ACCESS
#endif

layout(std140, binding = tiers_binding) uniform TiersBlock { Tiers tiers; };
layout(std430, binding = plan_binding) LIST_ACCESS buffer PlanBlock { DrawPlan plan; };
layout(std430, binding = long_list_binding) LIST_ACCESS buffer LongList { uint long_list[]; };
layout(std430, binding = short_list_binding) LIST_ACCESS buffer ShortList { uint short_list[]; };

uint quad_slot(uint number) {
    return tiers.long_list_size - 1u - number;
}

uint vast_splat_slot(uint number) {
    return tiers.wide_splat_room + number;
}

// A candidate is two words: its reference, and its index in plan.candidates_by_size.
uint candidate_slot(uint number) {
    return 2u * (tiers.wide_splat_room + number);
}

uint mesh_slot(uint number) {
    return candidate_slot(tiers.mesh_room) + number;
}

// Six buckets to each doubling of the height on screen, from 32 pixels up.
uint size_bucket(float pixels) {
    return uint(clamp(6.0 * log2(max(pixels, 1.0) / 32.0), 0.0, float(size_buckets - 1u)));
}

// The finest mesh from 256 pixels, the next from 45.
uint mesh_level(uint bucket) {
    return bucket >= 18u ? 0u : bucket >= 3u ? 1u : 2u;
}
