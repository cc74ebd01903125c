// Drops the characters that a view has no need of, and lists the rest: the small ones apart from the
// candidates for a rank.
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
// One up to this tall does without a rank if there are too many. A taller one that finds no room is dropped:
// they then fill the picture many times over.
const float most_unranked_pixels = 48.0;

void list(uint reference, float pixels) {
    bool wants_rank = pixels > small_pixels || (tiers.rasterises_small == 0u && pixels >= tiers.quad_pixels);
    bool is_large = pixels > (tiers.quad_pixels > small_pixels ? min(tiers.quad_pixels, most_unranked_pixels) : most_unranked_pixels);
    bool ranks = is_large || (wants_rank && atomicAdd(plan.small_candidates, 1u) < most_ranked / 4u * 3u);
    uint number = ranks ? atomicAdd(plan.candidates, 1u) : tiers.rank_room;
    if (number < tiers.rank_room) {
        lists[2u * number] = reference;
        grow_dispatch(plan.candidate_groups, number / 64u + 1u, 65535u);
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
    ViewBounds bounds = bounds_of(reference, place);
    bool is_speck = source == source_zombies && speck_depth_of(place) >= tiers.speck_depth;
    if (!is_speck && seconds_as_corpse(reference) <= corpse_seconds && is_wanted(bounds, 3)) {
        list(reference, pixels_tall(place));
    }
}
