// The prefix sum's last pass: turns the cells' counts into their ends, and clears the counts.
#include "shaders/sim/scan.glsl"

layout(std430, binding = sim_cell_counts_block) writeonly buffer CellCountsBlock {
    uvec4 cleared_quads[];
};
layout(std430, binding = sim_second_own_block) restrict writeonly buffer CellEndsBlock {
    uvec4 end_quads[];
};

void main() {
    uint first = gl_GlobalInvocationID.x * scan_quads_a_thread;
    uvec4 ends[scan_quads_a_thread];
    uint own = 0u;
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        uvec4 count = imageLoad(count_quads, int(first + quad));
        ends[quad] = own + uvec4(count.x, count.x + count.y, count.x + count.y + count.z, total_of(count));
        own = ends[quad].w;
    }

    uint before = group_totals[gl_WorkGroupID.x] + running_sum(own) - own;
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        end_quads[first + quad] = before + ends[quad];
        cleared_quads[first + quad] = uvec4(0u);
    }
}
