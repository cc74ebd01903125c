// Far from the player, a zombie takes a full step once in far_step_ticks, and in between it coasts: it
// repeats its last move and turn.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/mind.glsl"
#include "shaders/sim/records.glsl"
#include "shaders/sim/state.glsl"

// Bands of 16 rows of cells take turns. So nearly all of a zombie's neighbours step when it does, as they
// would at the full rate, and so do nearly all the threads beside its own.
const int band_row_bits = 4;

// Whoever is hurt, alight, frozen, fast, in a pile or caught in a wall counts as near wherever it is.
bool counts_as_far(Body body, Motion motion, Footing footing) {
    vec2 offset = vec2(tick.last_player - body.position);
    ivec2 speeds = abs(motion.move);
    bool piles = heights && (body.level > 0 || footing.ground >> pile_shift != 0u);
    return !piles &&
           all(bvec4(exact_dot(offset, offset) > rules.full_rate_range_squared, body.state <= state_chase,
                     max(speeds.x, speeds.y) <= rules.longest_coast, !is_blocked(footing.ground)));
}

bool is_due(ivec2 position) {
    int band = in_cells(position, grid.inverse_cell_size).y >> (16 + band_row_bits);
    return (uint(band) + tick.number) % far_step_ticks == 0u;
}

void coast(uint index, Body body, Motion motion, Walker walker, Footing footing) {
    count_state_tick(motion);
    shout(body, motion);
    motion.heading += uint(motion.turn);
    ivec2 position = short_slide(body.position, footing, motion.move, walker);
    record_move(motion, position - body.position);
    body.position = position;
    enter_grid(index, position);
    answer_census(body, motion);
    store_zombie(index, body, motion);
}
