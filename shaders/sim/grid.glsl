// Entering the grid, and finding neighbours in it once it is sorted.
#include "shaders/shared/sim_bindings.h"
#include "shaders/sim/exact.glsl"

layout(std140, binding = sim_grid_block) uniform GridBlock {
    GridLayout grid;
};
layout(std430, binding = sim_cell_counts_block) restrict buffer CellCountsBlock {
    uint cell_counts[];
};
// The scan leaves each cell's start here, and the scatter advances it to the cell's end.
layout(std430, binding = sim_cell_ends_block) restrict buffer CellEndsBlock {
    uint cell_ends[];
};

// With more than this in its nine cells, a zombie is in a crush and doesn't look at them one by one.
const uint most_neighbours = 128u;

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

// Reserves a texel in the next sort.
void enter_grid(ivec2 position) {
    atomicAdd(cell_counts[grid_entry_at(position)], 1u);
}

// The three runs of texels in the nine cells round a position, strung into one so that threads in step
// wait for the longest total rather than for the longest of each run.
struct Neighbourhood {
    uvec3 shifts;  // from a place in the string to a texel, for each run
    uvec2 joins;   // where the second and the third run begin
    uint size;
};

Neighbourhood neighbourhood_of(ivec2 position) {
    uvec2 cell = grid_cell(position);
    uvec3 middles =
        uvec3(grid_entry(cell.x, cell.y - 1u), grid_entry(cell.x, cell.y), grid_entry(cell.x, cell.y + 1u));
    uvec3 starts = uvec3(cell_ends[middles.x - 2u], cell_ends[middles.y - 2u], cell_ends[middles.z - 2u]);
    uvec3 ends = uvec3(cell_ends[middles.x + 1u], cell_ends[middles.y + 1u], cell_ends[middles.z + 1u]);
    uvec3 sizes = ends - starts;
    uvec2 joins = uvec2(sizes.x, sizes.x + sizes.y);
    return Neighbourhood(starts - uvec3(0u, joins), joins, joins.y + sizes.z);
}

uint neighbour_index(Neighbourhood around, uint place) {
    return place + (place < around.joins.x   ? around.shifts.x
                    : place < around.joins.y ? around.shifts.y
                                             : around.shifts.z);
}
