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
// not through the level's own walls, nor through any if it only stands too near one. With no way out, it is
// crushed.
void escape_walls(inout Body body, inout Motion motion, Walker walker, inout Footing footing) {
    bool stuck = true;
    ivec2 cell = in_cells(body.position, rules.inverse_cell_size) >> 16;
    bool outside_walls = rules.checks_walls != 0u && !bars(cell, walker.height);
    ivec2 lean = ivec2(footing.offset.x < 0.0 ? -1 : 1, footing.offset.y < 0.0 ? -1 : 1);
    bool x_first = abs(footing.offset.x) > abs(footing.offset.y);
    uint barred_ways = 0u;
    for (int attempt = 0; stuck && attempt < 8 * widest_escape; ++attempt) {
        ivec2 way = escape_way(attempt & 7);
        way = (x_first ? way : way.yx) * lean * (1 + (attempt >> 3));
        uint ground = ground_of(footing.node + way, walker.layer);
        barred_ways |= (footing.ground & ~ground & once_open_bit) != 0u ? 1u << (attempt & 7) : 0u;
        precise vec2 jump = vec2(way) * rules.cell_size - footing.offset;
        bool open = !is_blocked(ground) && (barred_ways & (1u << (attempt & 7))) == 0u;
        open = open && (!heights || top_of(relief_of(footing.node + way)) <= walker.height + stair_height);
        ivec2 end = body.position + (open && outside_walls ? ivec2(jump) : ivec2(0));
        if (no_wall_between(body.position, end, walker.height) && open) {
            body.position += ivec2(jump);
            footing = Footing(footing.node + way, vec2(0.0), ground);
            stuck = false;
        }
    }
    motion.health = stuck ? 0u : motion.health;
}

bool at_exit(ivec2 position, Walker walker) {
    precise float limit = rules.exit_radius * rules.exit_radius;
    uvec2 goals = goals_of(walker.group);
    bool there = false;
    for (uint goal = 0u; goal < goals.y; ++goal) {
        ivec2 exit = goal_at(goals.x + goal);
        vec2 offset = vec2(exit - position);
        bool near = exact_dot(offset, offset) <= limit;
        if (heights && near) {
            Footing footing = footing_at(exit, walker);
            near = abs(top_of(relief_of(footing.node)) - walker.height) <= mantle_height ||
                   is_blocked(footing.ground);
        }
        ivec2 end = near && rules.checks_walls != 0u ? exit : position;
        there = (no_wall_between(position, end, walker.height) && near) || there;
    }
    return there;
}

// A far zombie's step plans far_step_ticks moves and makes the first. It skips what only the near can meet.
void step_zombie(uint index, Body body, Motion motion, Walker walker, Footing footing, bool far) {
    count_work(work_steps, 1u);
    uint random = tick_hash(body.id, tick.number);
    int patience = patience_of(body, motion, footing, course_by_route(body, walker, footing));
    NeighbourSums sums = sum_neighbours(index, body, direction_of(motion.heading), patience, far);
    uint shot_damage = 0u;
    if (sides) {
        forget_foe_behind_wall(body, walker, sums);
        shot_damage = damage_of_shots(body, walker, random, far);
    }
#if GPU_KERNELS && RICH_CROWD
    // Read again, by a way that the compiler can't tell is the same, the state takes no registers in those
    // loops.
    body = unpack_body(imageLoad(sorted_body_image, int(index)));
    motion = unpack_motion(imageLoad(sorted_motion_image, int(index)));
    body.gone = false;
    walker = walker_of(body, motion);
    footing = footing_at(body.position, walker);
#endif
    Senses senses = Senses(no_player, no_encounter, course_by_route(body, walker, footing), on_flat_ground,
                           body.state == state_engaged);
    body.state = senses.engaged ? state_attack : body.state;

    bool buried = heights && top_of(relief_of(footing.node)) > walker.height + mantle_height;
    if (!far && (is_blocked(footing.ground) || buried)) {
        escape_walls(body, motion, walker, footing);
        senses.course = course_by_route(body, walker, footing);
    }
    if (!far) {
        senses.player = look_for_player(body, walker);
        report_press(body, senses.player);
    }
    if (sides) {
        senses.encounter = encounter_of(body, sums, shot_damage, far);
        senses.course = course_of(body, walker, course_by_route(body, walker, footing), senses.encounter);
    }
    if (heights) {
        senses.stance = stance_of(body, motion, walker, footing, sums, senses.course.follows_route, random);
    }
    catch_fire(body, sums.fuel, random, far);
    uint cause = think(body, motion, senses, random, far);
    report_bite(body, motion, senses.player);
    if (senses.stance.section != 0u && body.state == state_attack) {
        record_clawing(body, senses.stance.section);
    }

    if (heights) {
        footing.ground = without_walls_below(walker.height, footing.node, footing.ground);
    }
    vec2 facing = direction_of(motion.heading);
    Intent intent = intent_of(body, facing, walker, footing, senses, random, far);
    precise vec2 stored_intent = intent.direction * intent_length + 64.5;
    body.intent = ivec2(stored_intent) - 64;
    motion.turn = is_thrown(body, motion) ? motion.turn : turn_of(body, facing, intent, sums, far);
    motion.heading += uint(motion.turn);
    if (patience == 0 && body.state == state_chase) {
        squeeze(intent, sums, facing);
    }
    ivec2 move = move_of(body, motion, intent, sums, senses.player, far);
    ivec2 sliding = !far && body.state == state_dying && motion.turn == 0 ? senses.stance.downhill : ivec2(0);
    ivec2 position = slide(body.position, sliding == ivec2(0) ? move : sliding, walker);
    position = is_blocked(footing.ground) ? body.position : position;  // crushed, it stays
    record_move(motion, position - body.position);
    body.position = position;
    bool grounded = !heights || rise_or_fall(body, motion, walker, senses.stance, far);

    if (!far && body.state == state_dying && motion.state_ticks >= dying_ticks && grounded) {
        body.gone = true;
        uint now = tick.number + 1u;
        motion =
            Motion(motion.heading, 0, ivec2(0), now & 0xFFFFu, 0u, dying_ticks, now >> 16u, motion.depth, 0u);
        lay_corpse(body, motion);
        if (heights && top_of(relief_of(footing.node)) == 0) {
            add_to_heap(position);
        }
    } else if (exits && at_exit(position, walker) && body.state != state_dying) {
        body.gone = true;
        atomicAdd(report.arrivals, 1u);
        atomicAdd(report.kind_changes[body.kind], ~0u);
    } else {
        enter_grid(index, position);
        answer_census(body, motion);
    }
    store_zombie(index, body, motion);
    if (cause != cause_count) {
        report_kill(body, cause);
    }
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
    if (rich && body.gone) {
        store_zombie(index, body, motion);
        return;
    }
    Walker walker = walker_of(body, motion);
    Footing footing = footing_at(body.position, walker);
#if COASTING && GPU_KERNELS
    bool far = counts_as_far(body, motion, footing);
    if (far && !is_due(body.position)) {
        coast(index, body, motion, walker, footing);
        return;
    }
#else
    const bool far = bool(LISTED_FAR);
#endif
    step_zombie(index, body, motion, walker, footing, far);
}
