// The first half of the prefix sum: how many zombies each group's cells hold.
#include "shaders/sim/scan.glsl"

shared uint total;

void main() {
    uint thread = gl_LocalInvocationID.x;
    if (thread == 0u) {
        total = 0u;
    }
    uint own = 0u;
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        own +=
            total_of(count_quads[(gl_WorkGroupID.x * scan_quads_a_thread + quad) * scan_group_size + thread]);
    }
    barrier();
    atomicAdd(total, own);
    barrier();
    if (thread == 0u) {
        group_totals[gl_WorkGroupID.x] = total;
    }
}
