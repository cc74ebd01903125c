// Entering the grid, and finding neighbours in it once it is sorted.
#include "shaders/shared/sim_bindings.h"
#include "shaders/sim/exact.glsl"
#include "shaders/shared/preload.glsl"

layout(std140, binding = sim_grid_block) uniform GridBlock {
    GridLayout grid_in_block;
};
#if GPU_KERNELS
#define grid grid_in_block
#else
PRELOADED(GridLayout, grid, grid_in_block)
#endif

layout(std430, binding = sim_cell_counts_block) restrict buffer CellCountsBlock {
    uint cell_counts[];
};
layout(binding = sim_cell_ends_unit, r32ui) uniform restrict readonly uimageBuffer cell_ends;
// For each current texel, how many entered its cell before it.
layout(std430, binding = sim_ranks_block) restrict writeonly buffer RanksBlock {
    uint ranks[];
};

uvec2 grid_cell(ivec2 position) {
    ivec2 cell = (in_cells(position, grid.inverse_cell_size) >> 16) - grid.corner;
    return uvec2(clamp(cell, ivec2(grid_margin_before), grid.size - 1 - grid_margin_after));
}

uint grid_entry(uint column, uint row) {
    return ((row * uint(grid.size.x)) & grid.row_mask) + column;
}

uint grid_entry_at(ivec2 position) {
    uvec2 cell = grid_cell(position);
    return grid_entry(cell.x, cell.y);
}

// How many sorted texels there are up to the end of a cell.
uint cell_end(uint entry) {
    return imageLoad(cell_ends, int(entry)).x;
}

// Reserves a place in the next sort for the current texel at `index`.
void enter_grid(uint index, ivec2 position) {
    ranks[index] = atomicAdd(cell_counts[grid_entry_at(position)], 1u);
}

// The start and the end of the sorted texels in some cells of a row.
uvec2 run_of(uint first_column, uint last_column, uint row) {
    return uvec2(cell_end(grid_entry(first_column, row) - 1u), cell_end(grid_entry(last_column, row)));
}

// Three runs of sorted texels.
struct Runs {
    uvec3 starts;
    uvec3 ends;
};

// Those of the nine cells round a position.
Runs runs_round(ivec2 position) {
    uvec2 cell = grid_cell(position);
    uvec3 middles =
        uvec3(grid_entry(cell.x, cell.y - 1u), grid_entry(cell.x, cell.y), grid_entry(cell.x, cell.y + 1u));
    return Runs(uvec3(cell_end(middles.x - 2u), cell_end(middles.y - 2u), cell_end(middles.z - 2u)),
                uvec3(cell_end(middles.x + 1u), cell_end(middles.y + 1u), cell_end(middles.z + 1u)));
}

// Runs strung into one, so that threads in step wait for the longest total and not for the longest of each.
struct Neighbourhood {
    uvec3 shifts;  // from a place in the string to a texel, for each run
    uvec2 joins;   // where the second and the third run begin
    uint size;
};

Neighbourhood neighbourhood_of(Runs runs) {
    uvec3 sizes = runs.ends - runs.starts;
    uvec2 joins = uvec2(sizes.x, sizes.x + sizes.y);
    return Neighbourhood(runs.starts - uvec3(0u, joins), joins, joins.y + sizes.z);
}

uint neighbour_index(Neighbourhood around, uint place) {
    return place + (place < around.joins.x   ? around.shifts.x
                    : place < around.joins.y ? around.shifts.y
                                             : around.shifts.z);
}
