// Whom a command reaches.
#include "shaders/sim/ground.glsl"

layout(std140, binding = sim_strikes_block) uniform StrikesBlock {
    Strike strikes[strike_limit];
};

const uint out_of_reach = ~0u;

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
