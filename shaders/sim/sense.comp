// For each square and side, finds the nearest enemy and the loudest scream in sight and the way to flee, and
// shares out the shots that came in. So the cost of looking far follows the ground that a crowd covers, and
// not its size.
#include "shaders/sim/ground.glsl"
#include "shaders/sim/marks.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(location = 0) uniform ivec4 box;  // its first square, and its size
layout(binding = sim_own_unit, rg32ui) uniform restrict uimage2DArray threats;

const int widest_look = 15;  // squares, so that a row of them fits a word
// In each row. Those after the first three go by turns, so that hidden enemies mask nobody for long.
const int most_looks = 5;
const float escape_range = 24.0 * metre;
const float worth_of_sideways = 0.8;  // where straight away is worth 1 more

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

bool hunts_player(uint side) {
    bool hunts = false;
    for (uint kind = 0u; kind < kind_limit; ++kind) {
        hunts = hunts || (traits_of(kind).side == side && traits_of(kind).hunts_player);
    }
    return hunts;
}

Threat nearest_enemy(ivec2 square, uint side, Sighting own) {
    Threat threat = no_threat;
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
                    threat = Threat(true, false, other.position, other.level, enemy, 0u, 0u, 0u, ivec2(0));
                }
            }
        }
    }
    threat.on_foot =
        open_share(own.position, threat.exists ? threat.position : own.position) == 1.0 && threat.exists;
    // Hunters leave their route for a player whom they can walk to, as for any enemy.
    vec2 to_player = vec2(tick.player - own.position);
    bool nearer = tick.has_player != 0u && exact_dot(to_player, to_player) < least && hunts_player(side);
    if (open_share(own.position, nearer ? tick.player : own.position) == 1.0 && nearer) {
        threat = Threat(true, true, tick.player, own.level, side == 0u ? 1u : 0u, 0u, 0u, 0u, ivec2(0));
    }
    return threat;
}

// It carries to the next squares, but not through a wall.
uint loudest_scream(ivec2 square, uint side, Sighting own) {
    uint worst = max(own.fright, 1u);
    for (int place = 0; place < 9; ++place) {
        ivec2 there = clamp(square + ivec2(place % 3, place / 3) - 1, ivec2(0), rules.alarm_cells - 1);
        Sighting other = unpack_sighting(there, marks[side_word(there, side, sighting_mark)]);
        ivec2 target = other.fright > worst ? other.position : own.position;
        bool heard = in_sight(own.position, eyes_of(own), target, eyes_of(other));
        worst = heard ? max(worst, other.fright) : worst;
    }
    return worst - 1u;
}

// Straight away from the enemy there is often a wall. So sixteen ways are weighed by how far they are open
// and how well they lead away, which picks a street. The last choice counts too, so that nobody dithers.
ivec2 escape_from(Threat threat, uint side, Sighting own, ivec2 last) {
    ivec2 node = (in_cells(own.position, rules.inverse_cell_size) - rules.node_shift) >> 16;
    uint ground = ground_of(node, rules.first_side_layer + side);
    vec2 by_route = has_route(ground) ? unit(vec2(unpack_route(ground))) : vec2(0.0);
    vec2 by_sight = threat.exists ? unit(vec2(threat.position - own.position)) : vec2(0.0);
    precise vec2 away = unit(vec2(last)) * 0.5 - by_route - by_sight;
    away = unit(away);
    ivec2 escape = ivec2(0);
    float best = 0.0;
    for (uint number = 0u; number < (own.fright > 0u ? 16u : 0u); ++number) {
        vec2 way = direction_of(number << 12u);
        precise vec2 run = way * escape_range;
        precise float worth =
            open_share(own.position, own.position + ivec2(run)) * (exact_dot(way, away) + worth_of_sideways);
        precise vec2 stored = way * 15.5;
        escape = worth > best ? ivec2(stored) : escape;
        best = max(worth, best);
    }
    return escape;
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
    Sighting own = unpack_sighting(square, marks[side_word(square, side, sighting_mark)]);
    Threat threat = nearest_enemy(square, side, own);
    threat.scream = loudest_scream(square, side, own);
    Threat last = unpack_threat(square, imageLoad(threats, ivec3(square, side)).xy);
    threat.escape = escape_from(threat, side, own, last.escape);
    uint shots = marks[side_word(square, side, shots_mark)];
    uint struck = clamp(shots >> 22u, 1u, count);
    threat.hit_chance = shots == 0u ? 0u : max(255u * struck / count, 1u);
    threat.hit_damage = min((shots & 0x3FFFFFu) / struck, 0xFFFu);
    imageStore(threats, ivec3(square, side), uvec4(pack_threat(square, threat), 0u, 0u));
}
