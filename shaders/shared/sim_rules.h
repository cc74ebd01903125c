// The simulation's uniform blocks, laid out alike in C++ and std140. Lengths are in position units and
// times in ticks. Quotients are worked out on the CPU, since GPUs divide differently.
#pragma once
#include "shaders/shared/zombie.h"

SHARED_BEGIN

SHARED_CONSTANT uint goal_limit = 256u;
SHARED_CONSTANT uint group_limit = 16u;
SHARED_CONSTANT uint group_without_goals = 15u;  // follows the routes to its side's enemies
SHARED_CONSTANT uint side_limit = 8u;
SHARED_CONSTANT uint sighting_ticks = 8u;  // in which each zombie shows itself to its enemies once
SHARED_CONSTANT uint melee_ticks = 32u;    // from one blow on a neighbour to the next
SHARED_CONSTANT int heap_units = 1024;     // in a metre of corpses
SHARED_CONSTANT int claw_units = 16;       // that a walker adds to a barrier's count in a tick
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

SHARED_CONSTANT uint behaviour_hunt = 0u;
SHARED_CONSTANT uint behaviour_flee = 1u;
SHARED_CONSTANT uint behaviour_hold = 2u;

// Tables that the loop over the neighbours reads have a byte for each kind.
SHARED_FUNCTION uint byte_for(uint kind, uvec4 table) {
    uint word = kind < 8u ? (kind < 4u ? table.x : table.y) : (kind < 12u ? table.z : table.w);
    return (word >> (8u * (kind & 3u))) & 255u;
}

// A kind's small numbers. They share a word, so that a step reads them once and keeps them in one register.
struct Traits {
    uint side;
    uint behaviour;
    bool hunts_player;
    bool climbs;
    bool bites;
    uint turns_into;   // a kind, or kind_limit
    uint enemy_kinds;  // a bit for each
};

SHARED_FUNCTION uint pack_traits(Traits traits) {
    uint flags = (traits.hunts_player ? 32u : 0u) | (traits.climbs ? 64u : 0u) | (traits.bites ? 128u : 0u);
    return traits.side | (traits.behaviour << 3u) | flags | (traits.turns_into << 8u) |
           (traits.enemy_kinds << 16u);
}

SHARED_FUNCTION Traits unpack_traits(uint word) {
    Traits traits;
    traits.side = word & 7u;
    traits.behaviour = (word >> 3u) & 3u;
    traits.hunts_player = (word & 32u) != 0u;
    traits.climbs = (word & 64u) != 0u;
    traits.bites = (word & 128u) != 0u;
    traits.turns_into = (word >> 8u) & 31u;
    traits.enemy_kinds = word >> 16u;
    return traits;
}

struct KindRules {
    vec4 gives_way;  // the share of an overlap that it yields to the first three kinds, and to the frozen
    uvec4 gives_way_bytes;  // the same for every kind, in 256ths
    float slowest;
    float speed_range;
    float inverse_mass;
    uint mass;
    uint health;
    uint mix_below;  // a mixed spawn is of the first kind whose number is above a 16-bit draw
    float radius;
    float wall_clearance;  // what is left of the radius once walls are widened into blocked nodes
    float inverse_time_gap;
    uint traits;
    uint claws;
    float shot_range;
    uint shot_damage;
    uint shot_rounds;  // of sighting_ticks, from one shot to the next
    uvec2 padding;
};

// Fixed for a crowd's life.
struct CrowdConstants {
    KindRules kinds[kind_limit];
    uvec4 radius_bytes;  // in 256ths of a metre
    uvec4 bite_bytes;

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

    float neighbour_range;
    uint settles;       // see CrowdDefinition
    uint checks_walls;  // likewise
    uint lists_kills;
    uint sides;
    uint first_side_layer;
    uint infectious_kinds;
    float threat_range;
    int heap_cell_bits;
    uint corpse_rise;  // in heap_units, of one cell
    uvec2 heap_cells;
    uvec3 more_padding;
    uint relief_layer;  // of the ground's texture
};

struct Tick {
    ivec2 player;
    uint has_player;
    uint number;
    ivec2 last_player;  // the middle of the full-rate range
    float player_height;
    uint goal_count;  // of group 0
    uvec3 more_padding;
    uint padding;
    uvec4 groups[group_limit];  // the first of its goals in x, and their count in y
    ivec4 goals[goal_limit];    // in x and y
};

SHARED_END
