// The prefix sum's first pass: how many zombies each group's cells hold.
#include "shaders/sim/scan.glsl"

void main() {
    uint thread = gl_LocalInvocationID.x;
    uint own = 0u;
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        uint index = (gl_WorkGroupID.x * scan_quads_a_thread + quad) * scan_group_size + thread;
        own += total_of(imageLoad(count_quads, int(index)));
    }
    uint total = running_sum(own);
    if (thread == scan_group_size - 1u) {
        group_totals[gl_WorkGroupID.x] = total;
    }
}
