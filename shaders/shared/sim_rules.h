// The simulation's uniform blocks, laid out alike in C++ and std140. Lengths are in position units and
// times in ticks. Quotients are worked out on the CPU, since GPUs divide differently.
#pragma once
#include "shaders/shared/zombie.h"

SHARED_BEGIN

SHARED_CONSTANT uint goal_limit = 256u;
SHARED_CONSTANT uint ticks_per_fuel = 4u;
SHARED_CONSTANT uint census_ticks = 16u;   // in which each zombie is counted once
SHARED_CONSTANT int alarm_cell_bits = 18;  // 4 m
SHARED_CONSTANT int mass_units = 16;       // in a walker
SHARED_CONSTANT uint far_step_ticks = 4u;  // for which one step of a far zombie lasts

// Metres.
SHARED_CONSTANT float fire_leap = 0.2F;  // between the skins of two bodies
SHARED_CONSTANT float pressing_range = 1.0F;
// Once it attacks, a zombie keeps at it from this much further off.
SHARED_CONSTANT float attackers_reach = 1.25F;

struct KindRules {
    vec4 gives_way;  // the share of an overlap that it yields to each kind, and last to the frozen
    float slowest;
    float speed_range;
    float inverse_mass;
    uint mass;
    uint health;
    uint mix_below;  // a mixed spawn is of the first kind whose number is above a 16-bit draw
    uvec2 padding;
};

// Fixed for a crowd's life.
struct CrowdConstants {
    KindRules kinds[kind_count];

    ivec2 nodes;
    ivec2 alarm_cells;
    ivec2 census_cells;
    int census_cell_bits;
    uint seed;

    int inverse_cell_size;  // of the level
    int node_shift;         // from cell to node coordinates, in 65,536ths of a cell
    float cell_size;
    float wall_clearance;  // what is left of the radius once walls are widened into blocked nodes

    float radius;
    float standing_gap;
    float inverse_time_gap;
    float lane;
    float repulsion;  // over the square of its range beyond touching
    float repulsion_range;
    float look_ahead;
    float exit_radius;

    float sight;
    float reach;
    float wander_speed;
    int alarm_range;
    uint bite_ticks;
    uint stagger_ticks;
    uint frozen_ticks;
    uint full_fuel;
    uint burn_damage;   // for each unit of fuel
    uint catch_chance;  // in 65,536, each tick
    uint capacity;
    uint padding;

    // The squares of distances beyond which nothing has an effect, so a little too long.
    float neighbour_range_squared;
    float player_range_squared;

    float full_rate_range_squared;
    int longest_coast;  // along each axis, in a tick
};

struct Tick {
    ivec2 player;
    uint has_player;
    uint number;
    ivec2 last_player;  // the middle of the full-rate range
    uint padding;
    uint goal_count;
    ivec4 goals[goal_limit];  // in x and y
};

SHARED_END
