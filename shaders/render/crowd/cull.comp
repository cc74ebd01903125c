// Drops the characters that a view has no need of, and lists the rest by their size on screen.
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/render/crowd/wanted.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(location = 0) uniform uint source;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

// One thread draws a splat up to this tall, so it needs no rank.
const float small_pixels = 14.0;
// A taller one that finds no room among the ranked is dropped. They then fill the picture many times over.
const float most_unranked_pixels = 48.0;

// Its height on screen, or less if part of it is beyond the screen's edge.
float size_on_screen(Placement place, Bounds bounds) {
    Footprint footprint = footprint_of(view, bounds);
    vec2 shown = clamp(footprint.high, vec2(0.0), vec2(view.size)) - clamp(footprint.low, vec2(0.0), vec2(view.size));
    // One beside the eye is at no depth, yet is not huge.
    float depth = max(dot(bounds.centre, view.forward), 0.5 * length(bounds.centre));
    float pixels = place.scale * troupe.characters[place.character].span * view.focal_length / max(depth, view.near_depth);
    return min(pixels, 2.0 * sqrt(shown.x * shown.y));
}

uint bucket_of(uint reference, uint character, float pixels) {
    uint mesh_bucket = least_bucket(tiers.mesh_pixels);
    uint bucket = size_bucket(pixels);
    if (troupe.characters[character].triangles[0] == 0u) {
        return min(bucket, mesh_bucket - 1u);
    }
    // No quality blurs an actor, and the player comes first in the budget.
    bool is_blurred = pixels > min(tiers.mesh_pixels, 2.0 * troupe.characters[character].cell);
    if (source == source_actors && mesh_bucket < size_buckets && is_blurred) {
        return index_of(reference) < tiers.scenery_count ? max(bucket, mesh_bucket) : size_buckets - 1u;
    }
    return bucket;
}

void list(uint reference, uint character, float pixels) {
    uint bucket = bucket_of(reference, character, pixels);
    // The small ones rank only if they are to be more than splats, and may not crowd out the rest.
    bool ranks = pixels > small_pixels || (tiers.rasterises_small == 0u && pixels >= tiers.quad_pixels &&
                                           atomicAdd(plan.small_candidates, 1u) < most_ranked / 2u);
    uint number = ranks ? atomicAdd(plan.candidates, 1u) : tiers.rank_room;
    if (number < tiers.rank_room) {
        lists[2u * number] = reference;
        lists[2u * number + 1u] = bucket;
        atomicAdd(plan.buckets[bucket].count, 1u);
        if (bucket >= least_bucket(tiers.mesh_pixels)) {
            uvec3 triangles = troupe.characters[character].triangles;
            for (uint level = 0u; level < mesh_levels; ++level) {
                atomicAdd(plan.buckets[bucket].triangles[level], triangles[level]);
            }
        }
    } else if (pixels <= most_unranked_pixels) {
        lists[unranked_slot(atomicAdd(plan.unranked, 1u))] = reference;
    }
}

void main() {
    uint index = linear_thread();
    if (source == source_zombies) {
        uint run = index / run_length;
        index = run < plan.near_runs ? listed_runs[run].near * run_length + index % run_length : ~0u;
    }
    if (index >= (source == source_actors ? tiers.actor_count : source_count)) {
        return;
    }
    uint reference = (source << source_shift) | index;
    Placement place = placement_of(reference);
    Bounds bounds = bounds_of(reference, place);
    bool is_speck = source == source_zombies && speck_depth_of(place) >= tiers.speck_depth;
    if (!is_speck && seconds_as_corpse(reference) <= corpse_seconds && is_wanted(bounds, 3)) {
        list(reference, place.character, size_on_screen(place, bounds));
    }
}
