// Plans the dispatches of the strikes, in one group, so that they cost what the cells in their reach hold.
#include "shaders/shared/sim_messages.h"
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(location = 0) uniform ivec4 box;  // round all that they reach: its south-west and north-east corners
layout(std430, binding = sim_own_block) restrict writeonly buffer StruckCellsBlock {
    StruckCells struck;
};

shared uint fullest_row;

void main() {
    uint thread = gl_LocalInvocationID.x;
    if (thread == 0u) {
        fullest_row = 0u;
    }
    uvec2 first = grid_cell(box.xy);
    uvec2 last = grid_cell(box.zw);
    uint fullest = 0u;
    for (uint row = first.y + thread; row <= last.y; row += GROUP_SIZE) {
        uvec2 run = run_of(first.x, last.x, row);
        fullest = max(fullest, run.y - run.x);
    }
    barrier();
    atomicMax(fullest_row, fullest);
    barrier();
    if (thread == 0u) {
        uint rows = last.y - first.y + 1u;
        bool by_rows = fullest_row < headcount.in_use / rows;
        uint threads = by_rows ? rows * fullest_row : headcount.in_use;
        struck = StruckCells(groups_covering(max(threads, 1u), GROUP_SIZE), by_rows ? rows : 0u, first.y,
                             first.x, last.x, by_rows ? fullest_row : threads);
    }
}
