// The uniform grid that sorts the crowd into cells, row by row.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

// A position times an inverse size, shifted down by this, is in 65,536ths of that size.
SHARED_CONSTANT int inverse_size_bits = 24;

SHARED_CONSTANT uint scan_cells_a_group = 4096u;
// Powers of four. Barriers are dear on a CPU, so there each thread takes more cells.
SHARED_CONSTANT uint gpu_scan_group_size = 256u;
SHARED_CONSTANT uint cpu_scan_group_size = 64u;

// A run of cells is found from the ends of the cell before it and of its last, so rows have empty margins.
SHARED_CONSTANT int grid_margin_before = 2;
SHARED_CONSTANT int grid_margin_after = 1;

// The grid covers a box round the crowd, and whoever strays from the box counts as in its nearest cell.
// Where the box has far more cells than zombies, rows wrap round a shorter table and share its entries.
// Either way a search may meet strangers, but it never misses a neighbour or meets one twice.
struct GridLayout {
    ivec2 corner;  // in cells, of the box with its margins
    ivec2 size;
    uint row_mask;  // wraps the start of a row
    uint groups;    // of the scan, which covers the table
    int inverse_cell_size;
    uint padding;
};

// Texels of the state textures.
struct TexelCounts {
    uint in_use;
    uint appended;  // after those in use, since the last sort
    uint unsorted;  // what the sort under way reads
};

SHARED_END
