// Puts each candidate for a mesh into its character's draw, or among the quads if the budget left it out.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/posed.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;

void main() {
    if (linear_thread() >= min(plan.mesh_candidates, tiers.mesh_room)) {
        return;
    }
    uint slot = candidate_slot(linear_thread());
    uint reference = short_list[slot];
    uint size_class = short_list[slot + 1u];
    uint bucket = size_class % size_buckets;
    if (bucket < plan.least_mesh_bucket) {
        long_list[quad_slot(atomicAdd(plan.quads, 1u))] = reference;
        return;
    }
    uint draw = size_class / size_buckets * mesh_levels + mesh_level(bucket);
    uint number = plan.mesh_draws[draw].first_in_list + atomicAdd(plan.candidates_by_size[size_class], 1u);
    short_list[mesh_slot(number)] = reference;
    Instance instance = instance_of(reference);
    posed_meshes[number] = PosedMesh(instance.place.feet, instance.place.scale, instance.facing, instance.frames,
                                     instance.frame_blend, reference, uvec2(0u));
}
