// What every zombie notes of its tick, whether it stepped or coasted.
#include "shaders/sim/marks.glsl"

// For each square, the zombies there who are free to move, and those who are stuck in a jam. Then for each
// side and square, where one of them stands, and last the clawing at each section of the barriers.
layout(std430, binding = sim_census_block) restrict buffer CensusBlock {
    uint census[];
};

const uint stalled_pace = uint(pace_units) / 2u;

void record_move(inout Motion motion, ivec2 move) {
    int travel = int(exact_length(vec2(move)));
    int speed = min((travel * ticks_per_second * pace_units) >> 16, 255);
    // An eighth of the difference, rounded up so that it gets there.
    int change = speed - int(motion.pace);
    motion.pace += uint(sign(change) * ((abs(change) + 7) >> 3));
    motion.walked += uint(travel + 32) >> 6u;
    motion.walked &= rich ? 0xFFFFu : ~0u;
    motion.move = move;
}

uint census_squares() {
    return uint(rules.census_cells.x * rules.census_cells.y);
}

void record_clawing(Body body, uint section) {
    atomicAdd(census[(2u + rules.sides) * census_squares() + section], kind_rules(body.kind).claws);
}

// A sixteenth of the crowd each tick, so that the atomics seldom meet.
void answer_census(Body body, Motion motion) {
    if ((body.id + tick.number) % census_ticks == 0u && body.state != state_dying) {
        ivec2 cell = clamp(body.position >> rules.census_cell_bits, ivec2(0), rules.census_cells - 1);
        uint word = 2u * uint(cell.y * rules.census_cells.x + cell.x);
        bool stalled = motion.pace < stalled_pace && body.alerted && motion.state_ticks > 2u * census_ticks;
        atomicAdd(census[word + (stalled ? 1u : 0u)], 1u);
        if (sides && body.state != state_turning) {
            uvec2 within = uvec2(body.position >> (rules.census_cell_bits - 12)) & 4095u;
            atomicMax(census[(2u + traits_of(body.kind).side) * census_squares() + word / 2u],
                      ((tick_hash(body.id, tick.number) | 0x80000000u) & 0xFF000000u) | (within.y << 12u) |
                          within.x);
        }
    }
    if (sides) {
        show_itself(body, motion);
    }
}
