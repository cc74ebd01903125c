// What a zombie feels of those around it. The sums are of integers, so their order doesn't matter.
#include "shaders/shared/work.h"
#include "shaders/sim/grid.glsl"
#include "shaders/sim/rules.glsl"
#include "shaders/sim/state.glsl"

// With more than this in its nine cells, a zombie is in a crush and doesn't look at them one by one. A pile
// has many layers there.
const uint most_neighbours = heights ? 1024u : rich ? 256u : 128u;
const float repulsion_units = 4096.0;  // in the pull of the goal
// A brute walks into someone lighter, and slows only as that one fails to give way. So it can't crush.
const float shove_depth = 0.04 * metre;
const float shove_firmness = 6.0;
const float far_shove_firmness = 2.0;  // any firmer, and a far step would overshoot
const float bearing_range = 0.6 * metre;   // within which someone in the layer below bears it
const float covering_range = 0.3 * metre;
const float melee_range = 0.25 * metre;  // beyond touching
const int opposed_intents = -2000;  // their product, when they are 120 degrees apart
const int enemy_offset_shift = 10;

struct NeighbourSums {
    float headway;    // to the nearest whom it must wait for
    ivec2 repulsion;  // from all within range
    uint repelling;   // how many those are
    ivec2 push;       // from all that overlap it
    uint fuel;        // the most among those close enough to light it
    bool crushed;     // there are too many to tell apart
    uint oncoming;    // in a rich crowd: those ahead who are heading the other way
    // In a crowd that follows heights. A layer of a pile is two levels.
    uint beside;
    uint beneath;
    uint far_beneath;  // by three levels
    uint covering;
    // In one with sides.
    uint nearest_enemy;  // in reach: the gap, and below it a byte for each axis of the offset; or all ones
    uint blows;          // the damage taken, and above 16 bits how many of them infect
};

// Of two who are in each other's way only one waits, or a crowd would lock solid: the one further from
// where they are going. The trapezoid rule gives that difference from their two intents. The more weight it
// gives its own, the more it waits for; with none, only for those who are heading away.
bool comes_after(Body body, int patience, Body other, ivec2 offset) {
    ivec2 along = offset * (body.intent * patience + other.intent);
    return along.x + along.y > (other.id < body.id ? -1 : 0);
}

struct Separation {
    ivec2 whole_offset;
    vec2 offset;
    float gap;
    vec2 away;  // a unit vector
};

Separation separation_by(ivec2 whole_offset) {
    vec2 offset = vec2(whole_offset);
    float square = exact_dot(offset, offset);
    float inverse_gap = rough_inverse_root(square);
    precise float gap = square * inverse_gap;
    precise vec2 away = offset * -inverse_gap;
    return Separation(whole_offset, offset, gap, away);
}

// Two on one point take opposite directions that depend on their ids.
ivec2 offset_apart(Body body, Body other) {
    ivec2 apart = ivec2(3, int((body.id ^ other.id) * 0x9E3779B9u) >> 27) << 4;
    return other.id < body.id ? -apart : apart;
}

Separation separation_of(Body body, Body other) {
    ivec2 offset = other.position - body.position;
#if GPU_KERNELS
    // With less than this behind it, compilers drop the branch and hash every pair.
    Separation separation = separation_by(offset);
    if (separation.gap == 0.0) {
        separation = separation_by(offset_apart(body, other));
    }
    return separation;
#else
    return separation_by(offset == ivec2(0) ? offset_apart(body, other) : offset);
#endif
}

// A bit for each of up to 32 places from `first`, set if someone other than the zombie itself is in range.
// Most of a neighbourhood is not, and this costs a fraction of what it does to feel them.
uint places_in_range(uint index, Body body, Neighbourhood around, uint first) {
    uint end = min(around.size, first + 32u);
    float range_squared = rules.neighbour_range_squared;
    uint places = 0u;
    for (uint place = first; place < end; ++place) {
        Body other = unpack_body(sorted_body(neighbour_index(around, place)));
        vec2 offset = vec2(other.position - body.position);
        bool in_range =
            dot(offset, offset) < range_squared && (!heights || abs(other.level - body.level) <= 3);
        places |= in_range ? 1u << (place & 31u) : 0u;
    }
    uint own_place = index - around.shifts.y - first;
    places &= own_place < 32u ? ~(1u << own_place) : ~0u;
    count_work(work_neighbour_loops, end - first);
    count_work(work_neighbours, uint(bitCount(places)));
    count_work(work_neighbour_fetches, end - first + uint(bitCount(places)));
    return places;
}

float share_yielded(KindRules kind, Body other) {
    if (rich) {
        return other.state == state_frozen
                   ? 1.0
                   : float(byte_for(other.kind, kind.gives_way_bytes)) * (1.0 / 256.0);
    }
    return other.state == state_frozen ? kind.gives_way.w
           : other.kind == kind_walker ? kind.gives_way.x
           : other.kind == kind_runner ? kind.gives_way.y
                                       : kind.gives_way.z;
}

void feel_layers(inout NeighbourSums sums, Body body, Body other, float gap) {
    int above = body.level - other.level;
    bool bears = gap < bearing_range && other.state != state_falling;
    precise float close_by = 2.0 * rules.radius + 0.2 * metre;
    sums.beside += abs(above) <= 1 && gap < close_by && other.state != state_climbing ? 1u : 0u;
    sums.beneath += above == 2 && bears ? 1u : 0u;
    sums.far_beneath += above == 3 && bears ? 1u : 0u;
    sums.covering += above < -1 && gap < covering_range ? 1u : 0u;
}

// An attacker's blow falls on whoever stands before it, in a tick that follows from its id.
void feel_enemy(inout NeighbourSums sums, uint enemy_kinds, Body other, Separation to, float gap, bool far) {
    precise float reach = 2.0 * rules.radius + melee_range;
    bool in_reach = gap < reach && ((enemy_kinds >> other.kind) & 1u) != 0u && other.state != state_turning;
    uvec2 offset = uvec2((to.whole_offset >> enemy_offset_shift) + 128);
    uint nearest = (uint(to.gap) >> 2u << 16u) | (offset.y << 8u) | offset.x;
    sums.nearest_enemy = in_reach ? min(sums.nearest_enemy, nearest) : sums.nearest_enemy;
    bool hits = in_reach && other.state == state_attack && has_turn(other.id, melee_ticks, far) &&
                exact_dot(vec2(other.intent), to.away) > 48.0;
    uint blow =
        byte_for(other.kind, rules.bite_bytes) | (((rules.infectious_kinds >> other.kind) & 1u) << 16u);
    sums.blows += hits ? blow : 0u;
}

NeighbourSums sum_neighbours(uint index, Body body, vec2 facing, int patience, bool far) {
    Neighbourhood around = neighbourhood_of(runs_round(body.position));
    NeighbourSums sums = NeighbourSums(1e9, ivec2(0), 0u, ivec2(0), 0u, around.size > most_neighbours, 0u,
                                       0u, 0u, 0u, 0u, ~0u, 0u);
    KindRules kind = kind_rules(body.kind);
    precise float touching = 2.0 * rules.radius;
    precise float own_excess = kind.radius - touching;
    precise float lighting = touching + fire_leap * metre;
    precise float strength = rules.repulsion * repulsion_units;
    float look_ahead = rules.look_ahead;
    float repulsion_range = rules.repulsion_range;
    Traits traits = traits_of(body.kind);
    uint prey_kinds = sides && traits.behaviour == behaviour_hunt ? traits.enemy_kinds : 0u;
    float firmness = far ? far_shove_firmness : shove_firmness;

    around.size = sums.crushed || body.state == state_dying ? 0u : around.size;
    for (uint first = 0u; first < around.size; first += 32u) {
        uint places = places_in_range(index, body, around, first);
        for (; places != 0u; places &= places - 1u) {
            Body other = unpack_body(sorted_body(neighbour_index(around, first + uint(findLSB(places)))));
            Separation to = separation_of(body, other);
            // The gap is what it would be between two of the tuning's own radius.
            precise float gap = other.state == state_dying ? 1e9 : to.gap;
            precise float lane = rules.lane;
            if (rich) {
                precise float excess = own_excess + radius_of(other.kind);
                gap = to.gap < rules.neighbour_range ? gap - excess : 1e9;
                lane += excess;
            }
            if (heights) {
                feel_layers(sums, body, other, gap);
            }
            sums.fuel = max(sums.fuel, gap < lighting ? other.fuel : 0u);
            gap = heights && abs(body.level - other.level) > 1 ? 1e9 : gap;
            if (sides) {
                feel_enemy(sums, traits.enemy_kinds, other, to, gap, far);
            }

            float share = share_yielded(kind, other);
            precise float closeness = max(repulsion_range - gap, 0.0);
            precise vec2 repulsion = to.away * (closeness * closeness * strength * (2.0 * min(share, 0.5)));
            precise vec2 push = to.away * (max(touching - gap, 0.0) * share);
            sums.repulsion += ivec2(repulsion);
            sums.repelling += closeness > 0.0 ? 1u : 0u;
            sums.push += ivec2(push);

            bool ahead = exact_dot(facing, to.offset) > 0.0;
            bool in_lane = abs(exact_cross(facing, to.offset)) < lane;
            ivec2 alike = body.intent * other.intent;
            sums.oncoming +=
                rich && ahead && gap < look_ahead && alike.x + alike.y < opposed_intents ? 1u : 0u;
            bool later = comes_after(body, patience, other, to.whole_offset);
            bool waits = all(bvec4(gap < look_ahead, ahead, in_lane, later));
            // A hunter who kept its distance would never catch anyone who runs.
            bool is_prey = ((prey_kinds >> other.kind) & 1u) != 0u;
            precise float headway =
                share >= 0.5 && !is_prey ? gap : touching + (gap - touching + shove_depth) * firmness;
            sums.headway = waits ? min(sums.headway, headway) : sums.headway;
        }
    }
    return sums;
}
