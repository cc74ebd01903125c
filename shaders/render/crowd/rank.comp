// The first half of a counting sort of the quads by depth.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/traced.glsl"

layout(local_size_x = 64) in;

void main() {
    uint number = gl_GlobalInvocationID.x;
    if (number < plan.traced_quads) {
        uint bucket = depth_bucket(footprint_of(impostor_of(instance_of(long_list[quad_slot(number)]), true)).depth);
        traced_quads[number].rank = uvec2(bucket, atomicAdd(quads_by_depth[bucket], 1u));
    }
}
