// Whom a command reaches.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/ground.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std140, binding = sim_strikes_block) uniform StrikesBlock {
    Strike strikes[strike_limit];
};

layout(location = 0) uniform uint strike_count;
layout(std430, binding = sim_own_block) restrict readonly buffer StruckCellsBlock {
    StruckCells struck;
};

const uint out_of_reach = ~0u;

// A thread without one goes through the strikes all the same: Zink's software driver crashes on a uniform in
// a loop if the first of eight threads has returned before the block was first read.
struct Target {
    bool exists;
    uint index;  // of a sorted texel
    Body body;
};

Target target_of_thread() {
    bool by_rows = struck.rows != 0u;
    uint rows_before = linear_thread() / max(struck.threads_a_row, 1u);
    bool has_row = rows_before < max(struck.rows, 1u);
    uint row = struck.first_row + (has_row ? rows_before : 0u);
    uvec2 run = by_rows ? run_of(struck.first_column, struck.last_column, row) : uvec2(0u, headcount.in_use);
    uint index = run.x + linear_thread() - rows_before * struck.threads_a_row;
    bool in_run = has_row && index < run.y;
    Body body = unpack_body(imageLoad(sorted_body_image, in_run ? int(index) : 0));
    // Rows that share entries must not strike each other's zombies again.
    bool in_row = grid_cell(body.position).y == row;
    return Target(in_run && body.state != state_dying && (in_row || !by_rows), index, body);
}

// How far from its origin a strike meets a body, or out_of_reach.
uint distance_struck(Strike strike, ivec2 position) {
    vec2 offset = vec2(position - strike.origin);
    float ahead = exact_dot(offset, strike.direction);
    float aside = exact_cross(strike.direction, offset);
    float away = exact_length(offset);

    // A ray meets the near side of the body's disc; everything else is judged at its centre.
    bool is_ray = strike.type <= strike_piercing_ray;
    precise float half_chord_squared = rules.radius * rules.radius - aside * aside;
    precise float half_chord = half_chord_squared * inverse_root(max(half_chord_squared, 0.0));
    precise float entry = max(ahead - half_chord, 0.0);
    precise vec2 to_entry = strike.direction * entry;
    precise float least_ahead = away * strike.cos_half_angle;
    float met = is_ray ? entry : away;
    bool within = met <= strike.range &&
                  (is_ray ? half_chord_squared > 0.0 && ahead > -half_chord : ahead >= least_ahead);

    bool shielded = within && strike.type != strike_noise;
    ivec2 point = is_ray && within ? strike.origin + ivec2(to_entry) : position;
    return within && in_sight(shielded ? point : strike.origin, strike.origin) ? uint(met) : out_of_reach;
}
