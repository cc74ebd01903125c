// Routes, walls and lines of sight, from the texels of shared/sim_ground.h.
#include "shaders/shared/sim_ground.h"
#include "shaders/sim/rules.glsl"

layout(binding = sim_ground_unit) uniform usampler2DArray grounds;

const uint wall_bits = 511u << 16u;  // those of blocked_bit

// What decides how the ground meets someone.
struct Walker {
    uint group;
    uint layer;  // of its routes
    int height;
    float clearance;
};

// Where a position lies among the nodes.
struct Footing {
    ivec2 node;
    vec2 offset;  // from the node's middle
    uint ground;
};

Walker walker_of(uint kind, uint group, int height) {
    if (!rich) {
        return Walker(0u, 0u, 0, rules.wall_clearance);
    }
    uint sides_layer = sides ? rules.first_side_layer + traits_of(kind).side : 0u;
    return Walker(group, group == group_without_goals ? sides_layer : group, heights ? height : 0,
                  kind_rules(kind).wall_clearance);
}

Walker walker_of(Body body, Motion motion) {
    return walker_of(body.kind, motion.group, height_of(body, motion));
}

uint ground_of(ivec2 node, uint layer) {
    ivec2 inside = clamp(node, ivec2(0), rules.nodes - 1);
    uint ground = texelFetch(grounds, ivec3(inside, layer), 0).r;
    return inside == node ? ground : ~(routing_bits | once_open_bit);
}

uint relief_of(ivec2 node) {
    ivec2 inside = clamp(node, ivec2(0), rules.nodes - 1);
    uint relief = texelFetch(grounds, ivec3(inside, rules.relief_layer), 0).r;
    return inside == node ? relief : walled_bit | 0xFFFFu;
}

// In height_units; that of a solid node is out of anyone's reach.
int top_of(uint relief) {
    return (relief & 255u) == solid_top ? 1 << 16 : int(relief & 255u) * height_units_a_step;
}

// A texel's walls are those of someone on its floor. Above that, some of them are ground.
uint without_walls_below(int height, ivec2 node, uint ground) {
    for (uint walls = height > 0 ? ground & wall_bits : 0u; walls != 0u; walls &= walls - 1u) {
        int place = findLSB(walls) - 16;
        int row = (place * 11) >> 5;  // a third
        bool low = top_of(relief_of(node + ivec2(place - 3 * row, row) - 1)) <= height + stair_height;
        ground &= low ? ~(walls & (0u - walls)) : ~0u;
    }
    return ground;
}

Footing footing_at(ivec2 position, Walker walker) {
    ivec2 fine = in_cells(position, rules.inverse_cell_size) - rules.node_shift;
    precise vec2 offset = vec2((fine & 0xFFFF) - 0x8000) * (1.0 / 65536.0) * rules.cell_size;
    uint ground = ground_of(fine >> 16, walker.layer);
    bool has_no_field = rich && !sides && walker.group == group_without_goals;
    return Footing(fine >> 16, offset, has_no_field ? ground & ~routing_bits : ground);
}

bool is_blocked(uint ground) {
    return (ground & blocked_bit(0, 0)) != 0u;
}

bool walls_near(uint ground) {
    return (ground & wall_bits) != 0u;
}

bool has_route(uint ground) {
    return (ground & route_bits) != no_route;
}

// The way to the goal as a unit vector, and how far it is if it is near.
struct RouteSample {
    vec2 direction;
    float distance_left;
};

RouteSample route_from(ivec2 position, uint ground, uint group) {
    bool near = (ground & 0xFFu) == route_to_goal;
    // A route may still name a goal that has been dropped since.
    uvec2 goals = goals_of(group);
    ivec2 goal = goal_at(goals.x + (near ? min((ground >> 8u) & 0xFFu, goals.y - 1u) : 0u));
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
ivec2 short_slide(ivec2 position, Footing footing, ivec2 move, Walker walker) {
    if (walls_near(footing.ground)) {
        uint ground =
            heights ? without_walls_below(walker.height, footing.node, footing.ground) : footing.ground;
        precise vec2 offset = footing.offset + vec2(move);
        move += ivec2(out_of_walls(ground, offset, walker.clearance));
    }
    return position + move;
}

// Where a move ends, sliding along walls. It goes half a node at a time, so it can't skip one.
ivec2 slide(ivec2 position, ivec2 move, Walker walker) {
    int stride = int(rules.cell_size) >> 1;
    do {
        ivec2 part = clamp(move, -stride, stride);
        position = short_slide(position, footing_at(position, walker), part, walker);
        move -= part;
    } while (move != ivec2(0));
    return position;
}

// The cells that a line crosses (Amanatides and Woo, 1987).
struct CellWalk {
    ivec2 cell;
    ivec2 last;
    ivec2 way;
    vec2 span;
    ivec2 to_edge;
};

// The line stops a little short, so that something on a wall's face is seen from that side alone.
CellWalk walk_between(ivec2 eye, ivec2 target, int shift) {
    ivec2 start = in_cells(eye, rules.inverse_cell_size) - shift;
    ivec2 short_of = ivec2(no_longer_than(vec2(target - eye), 0.02 * metre));
    ivec2 end = in_cells(target - short_of, rules.inverse_cell_size) - shift;
    ivec2 way = sign(end - start);
    return CellWalk(start >> 16, end >> 16, way, vec2(abs(end - start)),
                    abs((((start >> 16) + max(way, 0)) << 16) - start));
}

void enter_next_cell(inout CellWalk walk) {
    bool along_x = walk.cell.y == walk.last.y ||
                   (walk.cell.x != walk.last.x && exact_cross(vec2(walk.to_edge), walk.span) < 0.0);
    ivec2 axis = along_x ? ivec2(1, 0) : ivec2(0, 1);
    walk.cell += walk.way * axis;
    walk.to_edge += axis << 16;
}

// Whether no texel after the first has one of some bits.
bool meets_none(CellWalk walk, uint bits) {
    bool clear = true;
    while (clear && walk.cell != walk.last) {
        enter_next_cell(walk);
        clear = (ground_of(walk.cell, 0u) & bits) == 0u;
    }
    return clear;
}

// Whether a cell is in the way of someone at a height.
bool bars(ivec2 cell, int height) {
    uint ground = ground_of(cell, 0u);
    if (!heights) {
        return (ground & closed_bit) != 0u;
    }
    uint relief = relief_of(cell);
    int floor_if_seen = (ground & opaque_bit) == 0u ? top_of(relief >> 8u) : 0;
    return ((ground & closed_bit) != 0u ? top_of(relief) : floor_if_seen) > height + stair_height;
}

bool no_wall_between(ivec2 one, ivec2 other, int height) {
    CellWalk walk = walk_between(one, other, 0);
    bool clear = true;
    while (clear && walk.cell != walk.last) {
        enter_next_cell(walk);
        clear = !bars(walk.cell, height);
    }
    return clear;
}

// How much of a straight way a body can go, over nothing but stairs: exactly 1 if all.
float open_share(ivec2 one, ivec2 other) {
    CellWalk walk = walk_between(one, other, rules.node_shift);
    ivec2 cells = abs(walk.last - walk.cell);
    int top = heights ? top_of(relief_of(walk.cell)) : 0;
    int passed = 0;
    bool clear = true;
    while (clear && walk.cell != walk.last) {
        enter_next_cell(walk);
        int next = heights ? top_of(relief_of(walk.cell)) : 0;
        clear = heights ? abs(next - top) <= stair_height : !is_blocked(ground_of(walk.cell, 0u));
        passed += clear ? 1 : 0;
        top = next;
    }
    float root = inverse_root(float(cells.x + cells.y + 1));
    precise float share = float(passed) * root * root;
    return clear ? 1.0 : share;
}

// Whether nothing hides one point from another. Their heights are in position units.
bool in_sight(ivec2 eye, float eye_level, ivec2 target, float target_level) {
    CellWalk walk = walk_between(eye, target, 0);
    if (!heights) {
        return meets_none(walk, opaque_bit);
    }
    // Every cell takes the line an equal part of the way up or down.
    ivec2 cells = abs(walk.last - walk.cell);
    float root = inverse_root(float(cells.x + cells.y));
    precise float rise = (target_level - eye_level) * root * root;
    precise float level = eye_level;
    bool clear = true;
    while (clear && walk.cell != walk.last) {
        enter_next_cell(walk);
        level += rise;
        uint blind_to = (relief_of(walk.cell) >> 8u) & 255u;
        clear = blind_to != solid_top && in_position_units(int(blind_to) * height_units_a_step) <= level;
    }
    return clear;
}
