// Where the simulation's shaders find their data.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

// Image units. OpenGL promises eight.
SHARED_CONSTANT int sim_body_unit = 0;
SHARED_CONSTANT int sim_motion_unit = 1;
SHARED_CONSTANT int sim_sorted_body_unit = 2;    // and its texture unit
SHARED_CONSTANT int sim_sorted_motion_unit = 3;  // likewise
SHARED_CONSTANT int sim_corpse_body_unit = 4;
SHARED_CONSTANT int sim_corpse_motion_unit = 5;
SHARED_CONSTANT int sim_cell_ends_unit = 6;
SHARED_CONSTANT int sim_own_unit = 7;  // whatever one pass alone needs

// Texture units.
SHARED_CONSTANT int sim_ground_unit = 0;
SHARED_CONSTANT int sim_heaps_unit = 4;
SHARED_CONSTANT int sim_threats_unit = 5;

// Uniform blocks.
SHARED_CONSTANT int sim_grid_block = 0;
SHARED_CONSTANT int sim_rules_block = 1;
SHARED_CONSTANT int sim_tick_block = 2;

// Storage blocks. OpenGL promises eight.
SHARED_CONSTANT int sim_headcount_block = 0;
SHARED_CONSTANT int sim_cell_counts_block = 1;
SHARED_CONSTANT int sim_ranks_block = 2;
SHARED_CONSTANT int sim_report_block = 3;
SHARED_CONSTANT int sim_census_block = 4;
SHARED_CONSTANT int sim_corpses_block = 5;
// Whatever one pass alone needs.
SHARED_CONSTANT int sim_own_block = 6;
SHARED_CONSTANT int sim_second_own_block = 7;

SHARED_END
