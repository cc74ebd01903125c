// For each square and side, finds the nearest enemy in sight, and shares out the shots that came in. So the
// cost of looking far follows the ground that a crowd covers, and not its size.
#include "shaders/sim/ground.glsl"
#include "shaders/sim/marks.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(location = 0) uniform ivec4 box;  // its first square, and its size
layout(binding = sim_own_unit, rg32ui) uniform restrict writeonly uimage2DArray threats;

const int widest_look = 15;  // squares, so that a row of them fits a word
// In each row. Those after the first three go by turns, so that hidden enemies mask nobody for long.
const int most_looks = 5;

// A bit for each of 32 squares eastwards that holds one of a side.
uint presence_from(ivec2 square, uint side) {
    uint word = presence_word(square, side);
    int shift = square.x & 31;
    return (marks[word] >> shift) | ((marks[word + 1u] << 1u) << (31 - shift));
}

float eyes_of(Sighting sighting) {
    precise float level = in_position_units(sighting.level * level_height) + eye_height;
    return level;
}

// The place of one of a row's bits.
int square_to_try(uint held, int middle, int look) {
    int from =
        look < 3 ? middle : int((tick.number / sighting_ticks * 2u + uint(look)) % uint(2 * middle + 1));
    int east = findLSB(held >> from << from);
    int west = findMSB(held & ((1u << from) - 1u));
    return east < 0 || (west >= 0 && from - west < east - from) ? west : east;
}

Threat nearest_enemy(ivec2 square, uint side, Sighting own) {
    Threat threat = Threat(false, false, ivec2(0), 0, 0u, 0u, 0u);
    precise float least = rules.threat_range * rules.threat_range;
    int reach = min((int(rules.threat_range) >> alarm_cell_bits) + 1, widest_look);
    int west = max(square.x - reach, 0);
    uint columns = (2u << (square.x + reach - west)) - 1u;
    // The nearest rows come first, and spare most looks at the others.
    for (int turn = 0; turn <= 2 * reach; ++turn) {
        int row = square.y + ((turn & 1) != 0 ? (turn + 1) / 2 : -(turn / 2));
        for (uint enemy = 0u; enemy < (row >= 0 && row < rules.alarm_cells.y ? rules.sides : 0u); ++enemy) {
            uint held = enemy == side ? 0u : presence_from(ivec2(west, row), enemy) & columns;
            for (int look = 0; held != 0u && look < most_looks; ++look) {
                int place = square_to_try(held, look < 3 ? square.x - west : reach, look);
                ivec2 there = ivec2(west + place, row);
                Sighting other = unpack_sighting(there, marks[side_word(there, enemy, sighting_mark)]);
                vec2 offset = vec2(other.position - own.position);
                float square_distance = exact_dot(offset, offset);
                bool nearer = square_distance < least;
                held = nearer || look == 0 ? held ^ (1u << place) : 0u;
                ivec2 target = nearer ? other.position : own.position;
                if (in_sight(own.position, eyes_of(own), target, eyes_of(other)) && nearer) {
                    least = square_distance;
                    threat = Threat(true, false, other.position, other.level, enemy, 0u, 0u);
                }
            }
        }
    }
    threat.on_foot =
        can_walk_between(own.position, threat.exists ? threat.position : own.position) && threat.exists;
    return threat;
}

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    uint side = uint(place.y / box.w);
    if (place.x >= box.z || side >= rules.sides) {
        return;
    }
    ivec2 square = box.xy + ivec2(place.x, place.y % box.w);
    uint count = marks[side_word(square, side, count_mark)];
    if (count == 0u) {
        imageStore(threats, ivec3(square, side), uvec4(0u));
        return;
    }
    Threat threat =
        nearest_enemy(square, side, unpack_sighting(square, marks[side_word(square, side, sighting_mark)]));
    uint shots = marks[side_word(square, side, shots_mark)];
    uint struck = clamp(shots >> 22u, 1u, count);
    threat.hit_chance = shots == 0u ? 0u : max(255u * struck / count, 1u);
    threat.hit_damage = min((shots & 0x3FFFFFu) / struck, 0xFFFu);
    imageStore(threats, ivec3(square, side), uvec4(pack_threat(threat), 0u, 0u));
}
