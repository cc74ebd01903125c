// The first half of a counting sort of the quads by depth.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/traced.glsl"

layout(local_size_x = 64) in;

void main() {
    uint number = gl_GlobalInvocationID.x;
    if (mesh_count() + number < plan.quad_end) {
        Impostor impostor = impostor_of(instance_of(lists[ranked_slot(mesh_count() + number)]), PLAIN == 0);
        uint bucket = depth_bucket(choose_taps(impostor, false, 0u).depth);
        traced_quads[number].rank = uvec2(bucket, atomicAdd(quads_by_depth[bucket], 1u));
    }
}
