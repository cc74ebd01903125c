// One tick of one zombie: sense, decide, steer, move, and enter the next tick's grid.
#include "shaders/sim/coast.glsl"
#include "shaders/sim/corpses.glsl"
#include "shaders/sim/due.glsl"
#include "shaders/sim/steering.glsl"

layout(local_size_x = GROUP_SIZE) in;

const int widest_escape = 64;  // nodes

// The nearer sides (1, 0) and (0, 1), the further sides (0, -1) and (-1, 0), then the diagonals.
ivec2 escape_way(int number) {
    int first = 1 - (number & 2);
    return number >= 4                  ? ivec2(first, 1 - 2 * (number & 1))
           : number == 0 || number == 3 ? ivec2(first, 0)
                                        : ivec2(0, first);
}

// Someone on whom an obstacle has closed goes to the nearest open node in one of eight directions, but
// not through the level's own walls. With no way out, it is crushed.
void escape_walls(inout Body body, inout Motion motion, inout Footing footing) {
    bool stuck = true;
    ivec2 lean = ivec2(footing.offset.x < 0.0 ? -1 : 1, footing.offset.y < 0.0 ? -1 : 1);
    bool x_first = abs(footing.offset.x) > abs(footing.offset.y);
    uint barred_ways = 0u;
    for (int attempt = 0; stuck && attempt < 8 * widest_escape; ++attempt) {
        ivec2 way = escape_way(attempt & 7);
        way = (x_first ? way : way.yx) * lean * (1 + (attempt >> 3));
        uint ground = ground_of(footing.node + way);
        barred_ways |= (footing.ground & ~ground & once_open_bit) != 0u ? 1u << (attempt & 7) : 0u;
        if (!is_blocked(ground) && (barred_ways & (1u << (attempt & 7))) == 0u) {
            precise vec2 jump = vec2(way) * rules.cell_size - footing.offset;
            body.position += ivec2(jump);
            footing = Footing(footing.node + way, vec2(0.0), ground);
            stuck = false;
        }
    }
    motion.health = stuck ? 0u : motion.health;
}

bool at_exit(ivec2 position) {
    precise float limit = rules.exit_radius * rules.exit_radius;
    bool there = false;
    for (uint goal = 0u; goal < (limit > 0.0 ? tick.goal_count : 0u); ++goal) {
        vec2 offset = vec2(goal_at(goal) - position);
        there = there || exact_dot(offset, offset) <= limit;
    }
    return there;
}

// A far zombie's step plans far_step_ticks moves and makes the first. It skips what only the near can meet.
void step_zombie(uint index, Body body, Motion motion, Footing footing, bool far) {
    count_work(work_steps, 1u);
    vec2 facing = direction_of(motion.heading);
    uint random = tick_hash(body.id, tick.number);

    NeighbourSums sums = sum_neighbours(index, body, facing, far);
    if (!far && is_blocked(footing.ground)) {
        escape_walls(body, motion, footing);
    }
    PlayerView player = far ? no_player : look_for_player(body);
    catch_fire(body, sums.fuel, random, far);
    think(body, motion, player, footing.ground, random, far);
    report_to_player(body, motion, player);

    Intent intent = intent_of(body, facing, footing, player, random, far);
    precise vec2 stored_intent = intent.direction * intent_length + 64.5;
    body.intent = ivec2(stored_intent) - 64;
    motion.turn = turn_of(body, facing, intent, sums, far);
    motion.heading += uint(motion.turn);
    ivec2 position = slide(body.position, move_of(body, motion, intent, sums, player, far));
    position = is_blocked(footing.ground) ? body.position : position;  // crushed, it stays
    record_move(motion, position - body.position);
    body.position = position;

    if (!far && body.state == state_dying && motion.state_ticks >= dying_ticks) {
        body.gone = true;
        motion = Motion(motion.heading, 0, ivec2(0), tick.number + 1u, 0u, dying_ticks, 0u);
        lay_corpse(body, motion);
    } else if (at_exit(position) && body.state != state_dying) {
        body.gone = true;
        atomicAdd(report.arrivals, 1u);
    } else {
        enter_grid(index, position);
        answer_census(body, motion);
    }
    store_zombie(index, body, motion);
}

void main() {
    uint index = linear_thread();
#if !LISTED_FAR
    if (index == 0u) {
        report.texels = headcount.in_use;
    }
#endif
#if COASTING && !GPU_KERNELS
    if (index >= due_dispatches[LISTED_FAR].w) {
        return;
    }
    index = due_texels[due_place(bool(LISTED_FAR), index)];
#else
    if (index >= headcount.in_use) {
        return;
    }
#endif
    Body body = unpack_body(sorted_body(index));
    Motion motion = unpack_motion(sorted_motion(index));
    Footing footing = footing_at(body.position);
#if COASTING && GPU_KERNELS
    bool far = counts_as_far(body, motion, footing);
    if (far && !is_due(body.position)) {
        coast(index, body, motion, footing);
        return;
    }
#else
    const bool far = bool(LISTED_FAR);
#endif
    step_zombie(index, body, motion, footing, far);
}
