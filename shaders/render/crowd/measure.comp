// Gives each candidate its size bucket, by as much of its pose as is on screen, and counts the buckets.
#include "shaders/render/crowd/impostor.glsl"
#include "shaders/render/crowd/lists.glsl"

layout(local_size_x = 64) in;

// Its height on screen, or less if most of it is beyond the screen's edge.
float visible_size(Instance instance) {
    Impostor impostor = impostor_of(instance, 0.0);
    ScreenRect footprint = round_both(footprint_of_frame(impostor, 0), footprint_of_frame(impostor, 1));
    vec2 shown = clamp(footprint.high, vec2(0.0), vec2(view.size)) - clamp(footprint.low, vec2(0.0), vec2(view.size));
    return min(pixels_tall(instance.place), 3.0 * sqrt(shown.x * shown.y));
}

uint bucket_of(uint reference, uint character, float pixels) {
    uint mesh_bucket = least_bucket(tiers.mesh_pixels);
    uint bucket = size_bucket(pixels);
    if (character_table.characters[character].triangles[0] == 0u) {
        return min(bucket, mesh_bucket - 1u);
    }
    // No quality blurs an actor, and the player comes first in the budget.
    bool is_blurred = pixels > min(tiers.mesh_pixels, 2.0 * character_table.characters[character].cell);
    if (source_of(reference) == source_actors && mesh_bucket < size_buckets && is_blurred) {
        return index_of(reference) < tiers.scenery_count ? max(bucket, mesh_bucket) : size_buckets - 1u;
    }
    return bucket;
}

void main() {
    uint number = gl_GlobalInvocationID.x;
    if (number >= min(plan.candidates, tiers.rank_room)) {
        return;
    }
    uint reference = lists[2u * number];
    Instance instance = instance_of(reference);
    uint bucket = bucket_of(reference, instance.place.character, visible_size(instance));
    lists[2u * number + 1u] = bucket;
    atomicAdd(plan.buckets[bucket].count, 1u);
    if (bucket >= least_bucket(tiers.mesh_pixels)) {
        uvec3 triangles = character_table.characters[instance.place.character].triangles;
        for (uint level = 0u; level < mesh_levels; ++level) {
            atomicAdd(plan.buckets[bucket].triangles[level], triangles[level]);
        }
    }
}
