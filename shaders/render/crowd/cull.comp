// Drops what the camera can't see, and lists the rest under the tier that suits its height on screen.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 256) in;
layout(location = 0) uniform uint source;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

// One thread draws a splat up to this tall; a whole group draws a taller one.
const float small_splat_pixels = 14.0;

const uint small_splat = 0u;
const uint quad = 1u;
const uint listed_already = 2u;

// The two tiers that can hold millions reserve their slots a group at a time.
shared uint group_counts[2];
shared uint group_firsts[2];

uint choose_tier(uint reference) {
    Placement place = placement_of(reference);
    if (!sphere_in_frustum(middle_of(place), place.scale * troupe.characters[place.character].reach)) {
        return listed_already;
    }
    float pixels = pixels_tall(place);
    if (pixels >= tiers.mesh_pixels && troupe.characters[place.character].vertex_count > 0u) {
        uint number = atomicAdd(plan.mesh_candidates, 1u);
        if (number < tiers.mesh_room) {
            uint size_class = place.character * size_buckets + size_bucket(pixels);
            short_list[candidate_slot(number)] = reference;
            short_list[candidate_slot(number) + 1u] = size_class;
            atomicAdd(plan.candidates_by_size[size_class], 1u);
            return listed_already;
        }
    }
    if (pixels >= tiers.quad_pixels) {
        return quad;
    }
    if (pixels > small_splat_pixels) {
        uint number = atomicAdd(plan.wide_splats, 1u);
        if (number < tiers.wide_splat_room) {
            short_list[number] = reference;
            return listed_already;
        }
    }
    return small_splat;
}

void main() {
    if (gl_LocalInvocationIndex < 2u) {
        group_counts[gl_LocalInvocationIndex] = 0u;
    }
    barrier();

    uint reference = (source << source_shift) | linear_thread();
    uint count = source == source_actors ? tiers.actor_count : source_count;
    uint tier = linear_thread() < count ? choose_tier(reference) : listed_already;
    uint rank = tier != listed_already ? atomicAdd(group_counts[tier], 1u) : 0u;
    barrier();

    if (gl_LocalInvocationIndex == small_splat && group_counts[small_splat] > 0u) {
        group_firsts[small_splat] = atomicAdd(plan.small_splats, group_counts[small_splat]);
    }
    if (gl_LocalInvocationIndex == quad && group_counts[quad] > 0u) {
        group_firsts[quad] = atomicAdd(plan.quads, group_counts[quad]);
    }
    barrier();

    if (tier != listed_already) {
        uint number = group_firsts[tier] + rank;
        long_list[tier == quad ? quad_slot(number) : number] = reference;
    }
}
