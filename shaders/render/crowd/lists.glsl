// The lists of what each tier draws in a view. They share one buffer:
//
//   candidates  two words each, a reference and its size bucket. Sifted splats take their place later.
//   ranked      the candidates from the largest down: meshes, then quads, then splats
//   unranked    the small ones, of which there can be millions
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/view.h"

// Vertex shaders define this as `readonly`.
#ifndef LIST_ACCESS
#define LIST_ACCESS
#endif

layout(std140, binding = tiers_binding) uniform TiersBlock { Tiers tiers; };
layout(std430, binding = plan_binding) LIST_ACCESS buffer PlanBlock { DrawPlan plan; };
layout(std430, binding = lists_binding) LIST_ACCESS buffer Lists { uint lists[]; };

uint ranked_slot(uint rank) {
    return 2u * tiers.rank_room + rank;
}

uint unranked_slot(uint number) {
    return ranked_slot(tiers.rank_room) + number;
}

uint mesh_count() {
    return plan.mesh_ends[mesh_levels - 1u];
}

float size_in_buckets(float pixels) {
    return buckets_a_doubling * log2(max(pixels, 1.0)) + 1.0;
}

uint size_bucket(float pixels) {
    return uint(min(size_in_buckets(pixels), float(size_buckets - 2u)));
}

// The least bucket of a tier. None is in a tier that begins at sky_depth.
uint least_bucket(float pixels) {
    return pixels < sky_depth ? size_bucket(pixels) : size_buckets;
}
