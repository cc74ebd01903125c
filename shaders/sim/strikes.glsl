// Whom a command reaches.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/ground.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std140, binding = sim_strikes_block) uniform StrikesBlock {
    Strike strikes[strike_limit];
};

layout(location = 0) uniform uint strike_count;
layout(location = 1) uniform ivec2 struck_band;  // the strikes reach no further south and north than this

const uint out_of_reach = ~0u;

// A thread's share of the sorted texels in the band, so that a strike costs what its rows hold.
struct Share {
    uint first;
    uint end;
    uint stride;
};

Share share_of_band() {
    uint south = grid_cell(ivec2(0, struck_band.x)).y;
    uint north = grid_cell(ivec2(0, struck_band.y)).y;
    bool wrapped = grid.row_mask != ~0u;
    return Share((wrapped ? 0u : cell_ends[grid_entry(0u, south)]) + linear_thread(),
                 wrapped ? headcount.in_use : cell_ends[grid_entry(0u, north + 1u)],
                 gl_NumWorkGroups.x * gl_NumWorkGroups.y * gl_WorkGroupSize.x);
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
    ivec2 point = is_ray ? strike.origin + ivec2(to_entry) : position;
    return within && in_sight(shielded ? point : strike.origin, strike.origin) ? uint(met) : out_of_reach;
}
