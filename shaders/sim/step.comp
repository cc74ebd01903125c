// One tick of one zombie: sense, decide, steer, move, and enter the next tick's grid.
#include "shaders/sim/mind.glsl"
#include "shaders/sim/steering.glsl"

layout(local_size_x = GROUP_SIZE) in;

// For each square, the zombies there and those of them who are stuck in a jam.
layout(std430, binding = sim_survey_block) restrict buffer SurveyBlock {
    uint survey[];
};

const uint stalled_pace = uint(pace_units) / 2u;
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
    bool stuck = is_blocked(footing.ground);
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

void record_move(inout Motion motion, ivec2 move) {
    int travel = int(exact_length(vec2(move)));
    int speed = min((travel * ticks_per_second * pace_units) >> 16, 255);
    // An eighth of the difference, rounded up so that it gets there.
    int change = speed - int(motion.pace);
    motion.pace += uint(sign(change) * ((abs(change) + 7) >> 3));
    motion.walked += uint(travel + 32) >> 6u;
    motion.move = move;
}

bool at_exit(ivec2 position) {
    precise float limit = rules.exit_radius * rules.exit_radius;
    bool there = false;
    for (uint goal = 0u; goal < (limit > 0.0 ? tick.goal_count : 0u); ++goal) {
        vec2 offset = vec2(tick.goals[goal].xy - position);
        there = there || exact_dot(offset, offset) <= limit;
    }
    return there;
}

// A sixteenth of the crowd each tick, so that the atomics seldom meet.
void answer_survey(Body body, Motion motion) {
    if ((body.id + tick.number) % survey_ticks == 0u && body.state != state_dying) {
        ivec2 cell = clamp(body.position >> rules.survey_cell_bits, ivec2(0), rules.survey_cells - 1);
        uint word = 2u * uint(cell.y * rules.survey_cells.x + cell.x);
        atomicAdd(survey[word], 1u);
        if (motion.pace < stalled_pace && body.alerted && motion.state_ticks > 2u * survey_ticks) {
            atomicAdd(survey[word + 1u], 1u);
        }
    }
}

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) {
        return;
    }
    if (index == 0u) {
        report.texels = headcount.in_use;
    }
    Body body = unpack_body(body_texel(index));
    Motion motion = unpack_motion(motion_texel(index));
    vec2 facing = direction_of(motion.heading);
    uint whim = whim_of(body.id, tick.number);

    Company company = company_of(body, facing);
    Footing footing = footing_at(body.position);
    escape_walls(body, motion, footing);
    Prey prey = look_for_player(body);
    catch_fire(body, company.fuel, whim);
    think(body, motion, prey, footing.ground, whim);
    report_to_player(body, motion, prey);

    Intent intent = intent_of(body, facing, footing, prey, whim);
    precise vec2 stored_intent = intent.direction * intent_length + 64.5;
    body.intent = ivec2(stored_intent) - 64;
    motion.turn = turn_of(body, facing, intent, company);
    motion.heading += uint(motion.turn);
    ivec2 position = slide(body.position, move_of(body, motion, intent, company, prey));
    position = is_blocked(footing.ground) ? body.position : position;  // crushed, it stays
    record_move(motion, position - body.position);
    body.position = position;

    if (body.state == state_dying && motion.state_ticks >= dying_ticks) {
        body.gone = true;
        motion = Motion(motion.heading, 0, ivec2(0), tick.number + 1u, 0u, dying_ticks, 0u);
    } else if (at_exit(position) && body.state != state_dying) {
        body.gone = true;
        atomicAdd(report.arrivals, 1u);
    } else {
        enter_grid(position);
        answer_survey(body, motion);
    }
    store_zombie(index, body, motion);
}
