// Up and down: stairs, ledges, piles and the barriers in a route's way. Heights are in height_units.
#include "shaders/sim/ground.glsl"
#include "shaders/sim/heaps.glsl"
#include "shaders/sim/neighbours.glsl"
#include "shaders/sim/records.glsl"

// The first layer of a pile takes five, and each further one four more, so that a few never get far.
const uint least_to_climb_on = 4u;
const uint least_to_stand_on = 2u;
const uint climbing_chance = 4u;        // in 256, each tick
const int stair_speed = 2;              // a tick
const uint harmless_fall_ticks = 60u;   // 4.9 m
const uint fall_damage = 5u;            // for each tick more
const float arms_length = 0.1 * metre;  // beyond touching a wall
const float sliding_speed = 0.04 * metre;

// What a zombie finds under and before it.
struct Stance {
    bool unsupported;
    bool held_up;  // by those under it
    bool climbs;   // it sets out to
    bool faces_barrier;
    bool mantles;
    uint section;  // that it claws at, or 0
    int ledge;
    int heap;
    ivec2 downhill;  // its move if it is dying, or zero
};

const Stance on_flat_ground = Stance(false, false, false, false, false, 0u, 0, 0, ivec2(0));

// A route leads into a blocked node only to get over or through it, and then straight.
ivec2 way_into_barrier(uint ground) {
    ivec2 route = unpack_route(ground);
    ivec2 way = sign(route);
    bool straight = (ground & 0xFFu) != route_to_goal && abs(way.x) + abs(way.y) == 1;
    return straight && (ground & blocked_bit(way.x, way.y)) != 0u ? way : ivec2(0);
}

// The dead slide down a heap that is steeper than 1 in 2, which keeps it a ramp.
ivec2 slide_down(HeapSample heap) {
    float steepest = float(height_units << (rules.heap_cell_bits - 16));
    precise vec2 move = unit(vec2(heap.rise)) * -sliding_speed;
    return exact_length(vec2(heap.rise)) > steepest ? ivec2(move) : ivec2(0);
}

Stance stance_of(Body body, Motion motion, Walker walker, Footing footing, NeighbourSums sums,
                 bool follows_route, uint random) {
    int top = top_of(relief_of(footing.node));
    HeapSample heap = heap_at(body.position);
    int ground = max(top, heap.height);
    ivec2 way = follows_route && body.alerted ? way_into_barrier(footing.ground) : ivec2(0);
    uint ahead = relief_of(footing.node + way);
    precise float gap = 0.5 * rules.cell_size - exact_dot(footing.offset, vec2(way));
    precise float reach = walker.clearance + arms_length;
    bool touches = way != ivec2(0) && gap <= reach;
    bool can_climb = traits_of(body.kind).climbs;
    int pile = int(footing.ground >> pile_shift) * height_units;

    Stance stance;
    stance.heap = heap.height;
    stance.downhill = slide_down(heap);
    stance.held_up = sums.beneath >= least_to_stand_on;
    // With its supporters a level further down, it sinks onto them.
    stance.unsupported =
        body.state == state_falling
            ? walker.height > ground && !stance.held_up
            : walker.height > ground + stair_height && sums.beneath + sums.far_beneath < least_to_stand_on;
    stance.faces_barrier = way != ivec2(0);
    stance.ledge = top_of(ahead);
    stance.mantles = touches && can_climb && (ahead & climbable_bit) != 0u &&
                     stance.ledge - walker.height <= mantle_height && walker.height <= stance.ledge;
    stance.section = touches && !stance.mantles && kind_rules(body.kind).claws > 0u ? section_of(ahead) : 0u;
    stance.climbs = can_climb && follows_route && motion.pace < stalled_pace && sums.covering == 0u &&
                    sums.beside >= least_to_climb_on && walker.height - top + level_height < pile &&
                    ((random >> 16u) & 255u) < climbing_chance;
    return stance;
}

void set_height(inout Body body, inout Motion motion, int height) {
    body.level = min((height + level_height - 1) / level_height, 127);
    motion.depth = max(body.level * level_height - height, 0);
}

// After its move. Returns whether it stands or lies on the ground.
bool rise_or_fall(inout Body body, inout Motion motion, Walker walker, Stance stance, bool far) {
    Footing footing = footing_at(body.position, walker);
    int top = is_blocked(footing.ground) ? 0 : top_of(relief_of(footing.node));
    int ground = max(top, stance.heap);
    int height = walker.height;
    int stride = stair_speed * int(ticks_in_step(far));
    bool falls = body.state == state_falling || body.state == state_dying;
    int fall = falls ? next_drop(body, motion) : stride;
    height = body.state == state_climbing   ? height + 1
             : body.state == state_mantling ? min(height + 1, stance.ledge)
             : height < ground              ? min(height + stride, ground)
             : stance.held_up && !falls     ? height
                                            : max(height - fall, ground);
    height = max(height, top - mantle_height);  // for one under whom the ground was raised
    set_height(body, motion, height);
    motion.turn = body.state == state_dying && height <= ground && fall > 0 ? 0 : motion.turn;
    return height <= ground;
}

uint damage_of_landing(Body body, Motion motion, Stance stance) {
    bool lands = body.state == state_falling && !stance.unsupported;
    return lands ? (max(motion.state_ticks, harmless_fall_ticks) - harmless_fall_ticks) * fall_damage : 0u;
}
