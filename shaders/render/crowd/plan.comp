// Gives meshes to the tallest candidates that fit the triangle budget, and writes the indirect commands.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = size_buckets) in;

shared float triangles_by_bucket[size_buckets];
shared uint meshes_by_draw[most_characters * mesh_levels];

DispatchCommand command_covering(uint threads, uint group_size) {
    uvec3 groups = groups_covering(threads, group_size);
    return DispatchCommand(groups.x, groups.y, groups.z);
}

void write_commands() {
    uint meshes = 0u;
    for (uint character = 0u; character < troupe.character_count; ++character) {
        for (uint level = 0u; level < mesh_levels; ++level) {
            uint draw = character * mesh_levels + level;
            plan.mesh_draws[draw] = MeshDraw(troupe.characters[character].index_count[level], meshes_by_draw[draw],
                                             troupe.characters[character].first_index[level], 0u, 0u, meshes);
            meshes += meshes_by_draw[draw];
        }
    }
    uint candidates = min(plan.mesh_candidates, tiers.mesh_room);
    plan.meshes = meshes;
    uint quads = plan.quads + candidates - meshes;
    uint traced = min(quads, tiers.trace_room);
    plan.traced_quads = traced;
    plan.traced_quad_groups = command_covering(traced, 64u);
    plan.quad_draw = uint[](6u * (quads - traced), 1u, 6u * traced, 0u);
    plan.vast_splat_groups = DispatchCommand(groups_a_vast_splat, 0u, 1u);  // The wide splats add the rows.
    plan.candidate_groups = command_covering(candidates, 64u);
    plan.small_splat_groups = command_covering(plan.small_splats, 64u);
    plan.wide_splat_groups = command_covering(min(plan.wide_splats, tiers.wide_splat_room), 1u);
}

// Near meshes are drawn first, so that the depth test spares the pixels of those behind.
void place_in_draws(uint character) {
    uint places[mesh_levels] = uint[](0u, 0u, 0u);
    for (uint bucket = size_buckets; bucket-- > 0u;) {
        uint count = plan.candidates_by_size[character * size_buckets + bucket];
        plan.candidates_by_size[character * size_buckets + bucket] = places[mesh_level(bucket)];
        places[mesh_level(bucket)] += count;
    }
}

void main() {
    uint bucket = gl_LocalInvocationIndex;
    float triangles = 0.0;
    for (uint character = 0u; character < troupe.character_count; ++character) {
        triangles += float(plan.candidates_by_size[character * size_buckets + bucket]) *
                     float(troupe.characters[character].index_count[mesh_level(bucket)] / 3u);
    }
    triangles_by_bucket[bucket] = triangles;
    for (uint draw = bucket; draw < most_characters * mesh_levels; draw += size_buckets) {
        meshes_by_draw[draw] = 0u;
    }
    barrier();

    for (uint taller = bucket + 1u; taller < size_buckets; ++taller) {
        triangles += triangles_by_bucket[taller];
    }
    if (triangles > tiers.triangle_budget) {
        atomicMax(plan.least_mesh_bucket, bucket + 1u);
    } else {
        for (uint character = 0u; character < troupe.character_count; ++character) {
            atomicAdd(meshes_by_draw[character * mesh_levels + mesh_level(bucket)],
                      plan.candidates_by_size[character * size_buckets + bucket]);
        }
    }
    barrier();

    for (uint character = bucket; character < troupe.character_count; character += size_buckets) {
        place_in_draws(character);
    }
    if (bucket == 0u) {
        write_commands();
    }
}
