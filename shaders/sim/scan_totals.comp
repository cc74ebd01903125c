// The prefix sum's second pass, in one group: turns each group's total into that of the groups before it.
#include "shaders/sim/scan.glsl"

layout(location = 0) uniform uint group_count;
layout(std430, binding = sim_headcount_block) restrict buffer HeadcountBlock {
    TexelCounts headcount;
};

void main() {
    uint share = (group_count + scan_group_size - 1u) / scan_group_size;
    uint first = gl_LocalInvocationID.x * share;
    uint end = min(first + share, group_count);
    uint own = 0u;
    for (uint group = first; group < end; ++group) {
        own += group_totals[group];
    }

    uint before = running_sum(own) - own;
    for (uint group = first; group < end; ++group) {
        uint total = group_totals[group];
        group_totals[group] = before;
        before += total;
    }

    if (gl_LocalInvocationID.x == scan_group_size - 1u) {
        headcount.unsorted = headcount.in_use + headcount.appended;
        headcount.in_use = before;
        headcount.appended = 0u;
    }
}
