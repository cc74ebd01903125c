// What zombies leave for each other in squares of 4 m: shouts, and where there are sides, sightings and
// shots.
#include "shaders/sim/panic.glsl"

// For each square, the last tick in which someone shouted there, plus one. Even and odd ticks have a word
// each, so that nobody reads what another writes. The sides' words follow. Those are only added to in the
// step; every sighting_ticks, sense.comp reads them and they are cleared.
layout(std430, binding = sim_second_own_block) restrict buffer MarksBlock {
    uint marks[];
};

// A side's words for a square.
const uint sighting_mark = 0u;  // the most frightened there, or else one drawn at random
const uint count_mark = 1u;
const uint shots_mark = 2u;  // at them: the count in the top 10 bits, and the damage

ivec2 square_of(ivec2 position) {
    return clamp(position >> alarm_cell_bits, ivec2(0), rules.alarm_cells - 1);
}

uint alarm_word(ivec2 position, uint in_tick) {
    ivec2 square = square_of(position);
    return 2u * uint(square.y * rules.alarm_cells.x + square.x) + (in_tick & 1u);
}

uint side_word(ivec2 square, uint side, uint mark) {
    uint squares = uint(rules.alarm_cells.x * rules.alarm_cells.y);
    return 2u * squares + 3u * (side * squares + uint(square.y * rules.alarm_cells.x + square.x)) + mark;
}

// Last come rows with a bit for each square that holds one of a side, and a spare word at the end of each.
uint presence_word(ivec2 square, uint side) {
    uint row = side * uint(rules.alarm_cells.y) + uint(square.y);
    return side_word(ivec2(0), rules.sides, 0u) + row * (uint(rules.alarm_cells.x) / 32u + 2u) +
           uint(square.x) / 32u;
}

struct Sighting {
    ivec2 position;
    int level;
    uint fright;
};

Sighting unpack_sighting(ivec2 square, uint word) {
    ivec2 within = ivec2(word & 255u, (word >> 8u) & 255u) * 2 + 1;
    return Sighting((square << alarm_cell_bits) + (within << (alarm_cell_bits - 9)),
                    int((word >> 16u) & 127u), word >> 29u);
}

void show_itself(Body body, Motion motion) {
    if (((body.id + tick.number) & (sighting_ticks - 1u)) != 0u || body.state == state_dying ||
        body.state == state_turning) {
        return;
    }
    ivec2 square = square_of(body.position);
    uint side = traits_of(body.kind).side;
    uvec2 within = uvec2(body.position >> (alarm_cell_bits - 8)) & 255u;
    // The draw lasts some seconds, so that a hunter keeps to one quarry.
    uint draw = (tick_hash(body.id, tick.number >> 8u) & 0x1F800000u) | (fright_of(body, motion) << 29u);
    atomicMax(marks[side_word(square, side, sighting_mark)],
              draw | (uint(body.level) << 16u) | (within.y << 8u) | within.x);
    if (atomicAdd(marks[side_word(square, side, count_mark)], 1u) == 0u) {
        atomicOr(marks[presence_word(square, side)], 1u << (square.x & 31));
    }
}

// What sense.comp tells those of one side in a square.
struct Threat {
    bool exists;   // an enemy is in sight
    bool on_foot;  // and a straight walk leads there
    ivec2 position;
    int level;
    uint side;
    uint hit_chance;  // in 255, that a shot of the last round struck any one of them
    uint hit_damage;  // 12 bits
    uint scream;      // the worst fright that their own side passes on to them
    ivec2 escape;     // the way for those who flee, 5 bits an axis; or zero
};

const Threat no_threat = Threat(false, false, ivec2(0), 0, 0u, 0u, 0u, 0u, ivec2(0));

// The position is kept in eighths of a metre from the square's corner, 10 bits an axis.
uvec2 pack_threat(ivec2 square, Threat threat) {
    uvec2 eighths = uvec2((threat.position - (square << alarm_cell_bits)) >> 13) & 1023u;
    uvec2 escape = uvec2(threat.escape) & 31u;
    uint flags = (threat.exists ? 1u : 0u) | (threat.on_foot ? 2u : 0u);
    uint enemy = flags | (threat.side << 2u) | (uint(threat.level) << 5u);
    return uvec2(
        eighths.x | (eighths.y << 10u) | (escape.x << 20u) | (escape.y << 25u) | (threat.scream << 30u),
        enemy | (threat.hit_chance << 12u) | (threat.hit_damage << 20u));
}

Threat unpack_threat(ivec2 square, uvec2 texel) {
    ivec2 eighths = ivec2(texel.x << 22u, texel.x << 12u) >> 22;
    ivec2 position = (square << alarm_cell_bits) + eighths * 8192 + 4096;
    return Threat((texel.y & 1u) != 0u, (texel.y & 2u) != 0u, position, int((texel.y >> 5u) & 127u),
                  (texel.y >> 2u) & 7u, (texel.y >> 12u) & 255u, texel.y >> 20u, texel.x >> 30u,
                  ivec2(texel.x << 7u, texel.x << 2u) >> 27);
}
