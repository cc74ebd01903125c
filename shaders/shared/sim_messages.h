// Commands and events in the form that the simulation's shaders take and give.
#pragma once
#include "shaders/shared/zombie.h"

SHARED_BEGIN

// Whatever reaches into the crowd is a strike: weapons, noises and questions.
SHARED_CONSTANT uint strike_ray = 0u;
SHARED_CONSTANT uint strike_piercing_ray = 1u;
SHARED_CONSTANT uint strike_blast = 2u;
SHARED_CONSTANT uint strike_cone = 3u;
SHARED_CONSTANT uint strike_fire = 4u;
SHARED_CONSTANT uint strike_freeze = 5u;
SHARED_CONSTANT uint strike_noise = 6u;
SHARED_CONSTANT uint strike_target = 7u;
SHARED_CONSTANT uint strike_nearest = 8u;
SHARED_CONSTANT uint strike_nearest_in_sight = 9u;
SHARED_CONSTANT uint strike_count = 10u;  // of a box, whose half size is its direction times its range
SHARED_CONSTANT uint strike_order = 11u;  // likewise

struct Strike {
    ivec2 origin;
    vec2 direction;
    float range;
    float cos_half_angle;
    float fading;  // the share of the harm lost over each unit of distance; of a target, its radius
    float damage;
    float knock_back;
    uint type;
    float height;
    float slope;            // of a ray
    uint kinds;             // a bit for each that it reaches
    uint answer;            // where its own words begin, after the report
    vec2 origin_in_metres;  // for the CPU, which reads the answer
    uvec2 ids;              // of an order: the first and the last
    uint group;             // of an order, with order_leaves_bit
    float lift;             // as the turn of one who is thrown
};

SHARED_CONSTANT uint order_leaves_bit = 16u;

// The answer of a ray, and that of a question for the nearest, begins with the complements of the least
// distance and of the least id at that distance. The question's goes on with that zombie's two texels.
SHARED_CONSTANT uint ray_answer_words = 2u;
SHARED_CONSTANT uint nearest_answer_words = 10u;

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

SHARED_CONSTANT uint any_kind = kind_limit;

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
    uint group;
};

SHARED_CONSTANT uint nearest_range = 12u << 16u;

SHARED_CONSTANT uint cause_ray = 0u;
SHARED_CONSTANT uint cause_blast = 1u;
SHARED_CONSTANT uint cause_cone = 2u;
SHARED_CONSTANT uint cause_fire = 3u;
SHARED_CONSTANT uint cause_bite = 4u;
SHARED_CONSTANT uint cause_shot = 5u;
SHARED_CONSTANT uint cause_fall = 6u;
SHARED_CONSTANT uint cause_crush = 7u;
SHARED_CONSTANT uint cause_count = 8u;

// A list that overflows has lost kills in an order that differs among GPUs, so it is never read. Each further
// list takes a sample of the one before, drawn by id. An entry is a Body with the cause in place of its fuel.
SHARED_CONSTANT uint kill_lists = 3u;
SHARED_CONSTANT uint kill_list_size = 1024u;
SHARED_CONSTANT uint kill_sample_bits = 5u;

// One tick's sums, which the lists of kills, if there are any, and the answers follow. Minima are kept as
// maxima of complements, so that a report starts as zeros.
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
    uint turned;
    uint shots;
    uint kind_changes[kind_limit];  // in the number alive; they wrap below zero
    uint kills_by_cause[cause_count];
    uint kills_listed[kill_lists];
};

SHARED_END
