// What a zombie feels of those around it. The sums are of integers, so their order doesn't matter.
#include "shaders/shared/work.h"
#include "shaders/sim/grid.glsl"
#include "shaders/sim/rules.glsl"
#include "shaders/sim/state.glsl"

const float repulsion_units = 4096.0;  // in the pull of the goal
// A brute walks into someone lighter, and slows only as that one fails to give way. So it can't crush.
const float shove_depth = 0.04 * metre;
const float shove_firmness = 6.0;
const float far_shove_firmness = 2.0;  // any firmer, and a far step would overshoot

struct NeighbourSums {
    float headway;    // to the nearest whom it must wait for
    ivec2 repulsion;  // from all within range
    uint repelling;   // how many those are
    ivec2 push;       // from all that overlap it
    uint fuel;        // the most among those close enough to light it
    bool crushed;     // there are too many to tell apart
};

// Of two who are in each other's way only one waits, or a crowd would lock solid: the one further from
// where they are going. The trapezoid rule gives that difference from their two intents.
bool comes_after(Body body, Body other, ivec2 offset) {
    ivec2 along = offset * (body.intent + other.intent);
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
uint places_in_range(uint index, ivec2 position, Neighbourhood around, uint first) {
    uint end = min(around.size, first + 32u);
    float range_squared = rules.neighbour_range_squared;
    uint places = 0u;
    for (uint place = first; place < end; ++place) {
        Body other = unpack_body(sorted_body(neighbour_index(around, place)));
        vec2 offset = vec2(other.position - position);
        places |= dot(offset, offset) < range_squared ? 1u << (place & 31u) : 0u;
    }
    uint own_place = index - around.shifts.y - first;
    places &= own_place < 32u ? ~(1u << own_place) : ~0u;
    count_work(work_neighbour_loops, end - first);
    count_work(work_neighbours, uint(bitCount(places)));
    count_work(work_neighbour_fetches, end - first + uint(bitCount(places)));
    return places;
}

NeighbourSums sum_neighbours(uint index, Body body, vec2 facing, bool far) {
    Neighbourhood around = neighbourhood_of(runs_round(body.position));
    NeighbourSums sums = NeighbourSums(1e9, ivec2(0), 0u, ivec2(0), 0u, around.size > most_neighbours);
    vec4 gives_way = kind_rules(body.kind).gives_way;
    precise float touching = 2.0 * rules.radius;
    precise float lighting = touching + fire_leap * metre;
    precise float strength = rules.repulsion * repulsion_units;
    float look_ahead = rules.look_ahead;
    float repulsion_range = rules.repulsion_range;
    float lane = rules.lane;
    float firmness = far ? far_shove_firmness : shove_firmness;

    around.size = sums.crushed || body.state == state_dying ? 0u : around.size;
    for (uint first = 0u; first < around.size; first += 32u) {
        uint places = places_in_range(index, body.position, around, first);
        for (; places != 0u; places &= places - 1u) {
            Body other = unpack_body(sorted_body(neighbour_index(around, first + uint(findLSB(places)))));
            Separation to = separation_of(body, other);
            float gap = other.state == state_dying ? 1e9 : to.gap;

            float share = other.state == state_frozen ? gives_way.w
                          : other.kind == kind_walker ? gives_way.x
                          : other.kind == kind_runner ? gives_way.y
                                                      : gives_way.z;
            precise float closeness = max(repulsion_range - gap, 0.0);
            precise vec2 repulsion = to.away * (closeness * closeness * strength * (2.0 * min(share, 0.5)));
            precise vec2 push = to.away * (max(touching - gap, 0.0) * share);
            sums.repulsion += ivec2(repulsion);
            sums.repelling += closeness > 0.0 ? 1u : 0u;
            sums.push += ivec2(push);

            bool ahead = exact_dot(facing, to.offset) > 0.0;
            bool in_lane = abs(exact_cross(facing, to.offset)) < lane;
            bool later = comes_after(body, other, to.whole_offset);
            bool waits = all(bvec4(gap < look_ahead, ahead, in_lane, later));
            precise float headway = share >= 0.5 ? gap : touching + (gap - touching + shove_depth) * firmness;
            sums.headway = waits ? min(sums.headway, headway) : sums.headway;
            sums.fuel = max(sums.fuel, gap < lighting ? other.fuel : 0u);
        }
    }
    return sums;
}
