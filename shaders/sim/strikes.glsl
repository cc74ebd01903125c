// Whom a command reaches.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/ground.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = sim_second_own_block) restrict readonly buffer StrikesBlock {
    Strike strikes[];
};

// The box round the strikes is cut into tiles, each with a list of those that may reach it. First comes where
// each list begins, and where the last ends.
layout(
    location = 0) uniform ivec4 tiling;  // the box's corner, the bits of a tile's side, and the tiles a side
layout(binding = sim_own_unit, r32ui) uniform restrict readonly uimageBuffer tile_lists;
layout(std430, binding = sim_own_block) restrict readonly buffer StruckCellsBlock {
    StruckCells struck;
};

const uint out_of_reach = ~0u;

// A thread without one goes through an empty list all the same: Zink's software driver crashes on a uniform
// in a loop if the first of eight threads has returned before the block was first read.
struct Target {
    uint index;  // of a sorted texel
    Body body;
    uvec2 list;  // where its tile's begins and ends
};

Strike strike_in_list(uint place) {
    return strikes[imageLoad(tile_lists, int(place)).x];
}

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
    bool exists = in_run && body.state != state_dying && (in_row || !by_rows);
    ivec2 tile = clamp((body.position - tiling.xy) >> tiling.z, 0, tiling.w - 1);
    int entry = tile.y * tiling.w + tile.x;
    return Target(
        index, body,
        exists ? uvec2(imageLoad(tile_lists, entry).x, imageLoad(tile_lists, entry + 1).x) : uvec2(0u));
}

bool is_ray(Strike strike) {
    return strike.type <= strike_piercing_ray;
}

bool finds_nearest(Strike strike) {
    return is_ray(strike) || strike.type == strike_nearest || strike.type == strike_nearest_in_sight;
}

// How far from its origin a strike meets a body, or out_of_reach, as it is for any beyond `furthest`.
uint distance_struck(Strike strike, Body body, uint furthest) {
    vec2 offset = vec2(body.position - strike.origin);
    float ahead = exact_dot(offset, strike.direction);
    float aside = exact_cross(strike.direction, offset);
    float away = exact_length(offset);

    // A ray meets the near side of the body's disc; everything else is judged at its centre.
    float radius = radius_of(body.kind);
    precise float half_chord_squared = radius * radius - aside * aside;
    precise float half_chord = half_chord_squared * inverse_root(max(half_chord_squared, 0.0));
    precise float entry = max(ahead - half_chord, 0.0);
    precise vec2 to_entry = strike.direction * entry;
    precise float least_ahead = away * strike.cos_half_angle;
    bool aimed = is_ray(strike) ? half_chord_squared > 0.0 && ahead > -half_chord : ahead >= least_ahead;
    float met = is_ray(strike) ? entry : away;

    // It meets a body where the ray passes, or at the part nearest to its own height.
    precise float level = strike.height + strike.slope * entry;
    if (heights) {
        float feet = in_position_units(body.level * level_height);
        precise float head = feet + body_height;
        precise float soles = feet - 0.25 * metre;  // as levels are rounded up
        float nearest = clamp(level, soles, head);
        precise float off = nearest - level;
        precise float eyes = feet + eye_height;
        aimed = aimed && (off == 0.0 || !is_ray(strike));
        met = off == 0.0 ? met : exact_length(vec2(met, off));
        level = is_ray(strike) ? level : eyes;
    }
    precise vec2 half_size = strike.direction * strike.range;
    bool in_box = all(lessThanEqual(abs(offset), half_size));
    bool within = (strike.type >= strike_count ? in_box : aimed && met <= strike.range) &&
                  uint(met) <= furthest && ((strike.kinds >> body.kind) & 1u) != 0u;

    const uint through_walls = (1u << strike_noise) | (1u << strike_nearest) | (3u << strike_count);
    bool shielded = within && ((through_walls >> strike.type) & 1u) == 0u;
    ivec2 point = is_ray(strike) && within ? strike.origin + ivec2(to_entry) : body.position;
    // A target is seen at its rim, since its own cells may be walls.
    ivec2 source = strike.origin +
                   (strike.type == strike_target ? ivec2(no_longer_than(offset, strike.fading)) : ivec2(0));
    return within && in_sight(shielded ? point : source, level, source, strike.height) ? uint(met)
                                                                                       : out_of_reach;
}
