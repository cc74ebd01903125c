// The second half of the prefix sum: turns the cells' counts into their starts, and clears the counts.
// Each group adds up the earlier groups' totals itself, which costs less than a pass to do it once.
#include "shaders/sim/scan.glsl"

layout(std430, binding = sim_cell_ends_block) restrict writeonly buffer CellStartsBlock {
    uvec4 start_quads[];
};
layout(std430, binding = sim_headcount_block) restrict buffer HeadcountBlock {
    Headcount headcount;
};

const uint team_size = 16u;

shared uint before_group;
shared uint team_totals[scan_group_size / team_size];
shared uint thread_totals[scan_group_size];

// The zombies in all the cells before this thread's, which hold `own`.
uint zombies_before(uint own) {
    uint thread = gl_LocalInvocationID.x;
    uint team = thread / team_size;
    if (thread == 0u) {
        before_group = 0u;
    }
    if (thread % team_size == 0u) {
        team_totals[team] = 0u;
    }
    thread_totals[thread] = own;
    uint earlier = 0u;
    for (uint group = thread; group < gl_WorkGroupID.x; group += scan_group_size) {
        earlier += group_totals[group];
    }
    barrier();
    atomicAdd(before_group, earlier);
    atomicAdd(team_totals[team], own);
    barrier();

    uint before = before_group;
    for (uint other = 0u; other < team; ++other) {
        before += team_totals[other];
    }
    for (uint other = team * team_size; other < thread; ++other) {
        before += thread_totals[other];
    }
    return before;
}

void main() {
    uint first = gl_GlobalInvocationID.x * scan_quads_a_thread;
    uvec4 counts[scan_quads_a_thread];
    uint own = 0u;
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        counts[quad] = count_quads[first + quad];
        count_quads[first + quad] = uvec4(0u);
        own += total_of(counts[quad]);
    }

    uint start = zombies_before(own);
    for (uint quad = 0u; quad < scan_quads_a_thread; ++quad) {
        uvec4 count = counts[quad];
        start_quads[first + quad] =
            start + uvec4(0u, count.x, count.x + count.y, count.x + count.y + count.z);
        start += total_of(count);
    }

    if (gl_GlobalInvocationID.x == gl_NumWorkGroups.x * scan_group_size - 1u) {
        headcount.unsorted = headcount.in_use + headcount.appended;
        headcount.in_use = start;
        headcount.appended = 0u;
    }
}
