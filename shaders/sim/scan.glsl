// What the two passes of the grid's prefix sum share. Each thread takes a few cells, four at a time.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_grid.h"

layout(local_size_x = scan_group_size) in;

layout(std430, binding = sim_cell_counts_block) restrict buffer CellCountsBlock {
    uvec4 count_quads[];
};
layout(std430, binding = sim_own_block) restrict buffer GroupTotalsBlock {
    uint group_totals[];
};

uint total_of(uvec4 quad) {
    return quad.x + quad.y + quad.z + quad.w;
}
