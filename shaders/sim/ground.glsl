// Routes, walls and lines of sight, from the texels of shared/sim_ground.h.
#include "shaders/shared/sim_ground.h"
#include "shaders/sim/rules.glsl"

layout(binding = sim_ground_unit) uniform usampler2D grounds;

// Where a position lies among the nodes.
struct Footing {
    ivec2 node;
    vec2 offset;  // from the node's middle
    uint ground;
};

uint ground_of(ivec2 node) {
    ivec2 inside = clamp(node, ivec2(0), rules.nodes - 1);
    uint ground = texelFetch(grounds, inside, 0).r;
    return inside == node ? ground : ~(route_bits | once_open_bit);
}

Footing footing_at(ivec2 position) {
    ivec2 fine = in_cells(position, rules.inverse_cell_size) - rules.node_shift;
    precise vec2 offset = vec2((fine & 0xFFFF) - 0x8000) * (1.0 / 65536.0) * rules.cell_size;
    return Footing(fine >> 16, offset, ground_of(fine >> 16));
}

bool is_blocked(uint ground) {
    return (ground & blocked_bit(0, 0)) != 0u;
}

bool walls_near(uint ground) {
    return (ground & (blocked_bit(-1, -1) * 511u)) != 0u;
}

bool has_route(uint ground) {
    return (ground & route_bits) != no_route;
}

// The way to the goal as a unit vector, and how far it is if it is near.
struct RouteSample {
    vec2 direction;
    float distance_left;
};

RouteSample route_from(ivec2 position, uint ground) {
    bool near = (ground & 0xFFu) == route_to_goal;
    // A route may still name a goal that has been dropped since.
    ivec2 goal = goal_at(min((ground >> 8u) & 0xFFu, tick.goal_count - 1u));
    vec2 way = vec2(near ? goal - position : unpack_route(ground));
    return RouteSample(unit(way), near ? exact_length(way) : 1e9);
}

// The shortest move that takes a point `clearance` away from the blocked nodes on its side of its node.
// The point may lie up to half a node outside.
vec2 out_of_walls(uint ground, vec2 offset, float clearance) {
    ivec2 side = ivec2(offset.x < 0.0 ? -1 : 1, offset.y < 0.0 ? -1 : 1);
    precise vec2 gap = 0.5 * rules.cell_size - abs(offset);
    precise vec2 shortfall = max(clearance - gap, 0.0);
    vec2 from_sides = vec2((ground & blocked_bit(side.x, 0)) != 0u ? shortfall.x : 0.0,
                           (ground & blocked_bit(0, side.y)) != 0u ? shortfall.y : 0.0);

    // The diagonal node is a rounded corner until the point is alongside it.
    precise vec2 corner = gap + from_sides;
    bool rounded = corner.x > 0.0 && corner.y > 0.0;
    vec2 away = rounded ? unit(corner) : corner.x > corner.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    precise float depth =
        (ground & blocked_bit(side.x, side.y)) != 0u ? clearance - exact_dot(corner, away) : 0.0;

    precise vec2 move = (from_sides + away * max(depth, 0.0)) * vec2(-side);
    return move;
}

// Where a move of at most half a node ends.
ivec2 short_slide(ivec2 position, Footing footing, ivec2 move) {
    if (walls_near(footing.ground)) {
        precise vec2 offset = footing.offset + vec2(move);
        move += ivec2(out_of_walls(footing.ground, offset, rules.wall_clearance));
    }
    return position + move;
}

// Where a move ends, sliding along walls. It goes half a node at a time, so it can't skip one.
ivec2 slide(ivec2 position, ivec2 move) {
    int stride = int(rules.cell_size) >> 1;
    do {
        ivec2 part = clamp(move, -stride, stride);
        position = short_slide(position, footing_at(position), part);
        move -= part;
    } while (move != ivec2(0));
    return position;
}

// Whether no wall lies between two points, by the cells that the line crosses (Amanatides and Woo, 1987).
// The line stops a little short, so that something on a wall's face is seen from that side alone.
bool in_sight(ivec2 eye, ivec2 target) {
    ivec2 start = in_cells(eye, rules.inverse_cell_size);
    ivec2 short_of = ivec2(no_longer_than(vec2(target - eye), 0.02 * metre));
    ivec2 end = in_cells(target - short_of, rules.inverse_cell_size);

    ivec2 cell = start >> 16;
    ivec2 last = end >> 16;
    ivec2 way = sign(end - start);
    vec2 span = vec2(abs(end - start));
    ivec2 to_edge = abs(((cell + max(way, 0)) << 16) - start);
    bool clear = true;
    while (clear && cell != last) {
        bool along_x = cell.y == last.y || (cell.x != last.x && exact_cross(vec2(to_edge), span) < 0.0);
        ivec2 axis = along_x ? ivec2(1, 0) : ivec2(0, 1);
        cell += way * axis;
        to_edge += axis << 16;
        clear = (ground_of(cell) & opaque_bit) == 0u;
    }
    return clear;
}
