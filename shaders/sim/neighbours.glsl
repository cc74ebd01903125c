// What a zombie feels of those around it. The sums are of integers, so their order doesn't matter.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/rules.glsl"
#include "shaders/sim/state.glsl"

const float repulsion_units = 4096.0;  // in the pull of the goal
const float fire_leap = 0.2 * metre;   // between the skins of two bodies
// A brute walks into someone lighter, and slows only as that one fails to give way. So it can't crush.
const float shove_depth = 0.04 * metre;
const float shove_firmness = 6.0;

struct Company {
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

// Two on one point take opposite directions that depend on their ids.
ivec2 offset_to(Body body, Body other) {
    ivec2 offset = other.position - body.position;
    ivec2 apart = ivec2(3, int((body.id ^ other.id) * 0x9E3779B9u) >> 27) << 4;
    return offset != ivec2(0) ? offset : other.id < body.id ? -apart : apart;
}

Company company_of(Body body, vec2 facing) {
    Neighbourhood around = neighbourhood_of(body.position);
    Company company = Company(1e9, ivec2(0), 0u, ivec2(0), 0u, around.size > most_neighbours);
    vec4 gives_way = rules.kinds[body.kind].gives_way;
    precise float touching = 2.0 * rules.radius;
    precise float lighting = touching + fire_leap;
    precise float strength = rules.repulsion * repulsion_units;
    float look_ahead = rules.look_ahead;
    float repulsion_range = rules.repulsion_range;
    float lane = rules.lane;

    uint size = company.crushed || body.state == state_dying ? 0u : around.size;
    for (uint place = 0u; place < size; ++place) {
        Body other = unpack_body(body_texel(neighbour_index(around, place)));
        ivec2 whole_offset = offset_to(body, other);
        vec2 offset = vec2(whole_offset);
        float square = exact_dot(offset, offset);
        float inverse_gap = rough_inverse_root(square);
        precise float gap = other.id == body.id || other.state == state_dying ? 1e9 : square * inverse_gap;
        precise vec2 away = offset * -inverse_gap;

        float share = other.state == state_frozen ? gives_way.w
                      : other.kind == kind_walker ? gives_way.x
                      : other.kind == kind_runner ? gives_way.y
                                                  : gives_way.z;
        precise float closeness = max(repulsion_range - gap, 0.0);
        precise vec2 repulsion = away * (closeness * closeness * strength * (2.0 * min(share, 0.5)));
        precise vec2 push = away * (max(touching - gap, 0.0) * share);
        company.repulsion += ivec2(repulsion);
        company.repelling += closeness > 0.0 ? 1u : 0u;
        company.push += ivec2(push);

        bool in_the_way =
            gap < look_ahead && exact_dot(facing, offset) > 0.0 && abs(exact_cross(facing, offset)) < lane;
        precise float headway =
            share >= 0.5 ? gap : touching + (gap - touching + shove_depth) * shove_firmness;
        bool waits = in_the_way && comes_after(body, other, whole_offset);
        company.headway = waits ? min(company.headway, headway) : company.headway;
        company.fuel = max(company.fuel, gap < lighting ? other.fuel : 0u);
    }
    return company;
}
