// Commands and events in the form that the simulation's shaders take and give.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint strike_limit = 256u;
SHARED_CONSTANT uint ray_limit = 32u;

// Rays come first in a tick's list, so that a ray's place there is its place in the report.
SHARED_CONSTANT uint strike_ray = 0u;
SHARED_CONSTANT uint strike_piercing_ray = 1u;
SHARED_CONSTANT uint strike_blast = 2u;
SHARED_CONSTANT uint strike_cone = 3u;
SHARED_CONSTANT uint strike_fire = 4u;
SHARED_CONSTANT uint strike_freeze = 5u;
SHARED_CONSTANT uint strike_noise = 6u;

struct Strike {
    ivec2 origin;
    vec2 direction;
    float range;
    float cos_half_angle;
    float fading;  // the share of the harm lost over each unit of distance
    float damage;
    float knock_back;
    uint type;
    uvec2 padding;
};

// The sorted texels that a tick's strikes may reach: the same columns of some rows of the grid, with as many
// threads for each row as the fullest needs.
struct StruckCells {
    uvec3 groups;  // of the dispatch
    uint rows;     // 0 where a thread for every zombie is fewer
    uint first_row;
    uint first_column;
    uint last_column;
    uint threads_a_row;
};

SHARED_CONSTANT uint any_kind = 3u;

// New zombies with consecutive ids, one to a plot.
struct SpawnBatch {
    ivec2 corner;  // of the first plot's middle
    ivec2 plot;
    ivec2 jitter;
    vec2 facing;  // zero leaves it to the shader
    uint first;   // among those who are spawned together
    uint first_id;
    uint columns;
    uint kind;
    uint state;
    uint tries;  // to find open ground; with 0, any will do
    uint needs_route;
    uint padding;
};

SHARED_CONSTANT uint nearest_range = 12u << 16u;

// One tick's sums. Minima are kept as maxima of complements, so that a report starts as zeros.
struct Report {
    uint texels;
    uint spawned;
    uint kills;
    uint hits;
    uint bites;
    uint arrivals;
    int push_x;  // on the player, times the mass
    int push_y;
    uint mass[8];
    uint nearest_complement[8];
    uint ray_distance_complement[ray_limit];
    uint ray_id_complement[ray_limit];
};

SHARED_END
