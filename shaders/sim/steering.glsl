// Where a zombie wants to go, and how it turns and moves: the speed model of docs/crowd.md.
#include "shaders/sim/neighbours.glsl"
#include "shaders/sim/player.glsl"

const float intent_length = 63.0;
const float wall_margin = 0.1 * metre;    // beyond touching, where it starts to follow a wall
const float longest_push = 0.05 * metre;  // in a tick
const float crush_speed = 0.1 * metre;    // a tick
const float sidestep = 0.1;               // of the repulsion, turned so that people pass on the right
const float turning = 2086.0;  // heading units in a fifth of a radian: a fifth of the angle left, each tick
const float far_turning = 1540.0;       // a quarter of what four ticks of that come to
const float knock_back_kept = 0.9;      // from one tick to the next
const float leaning_in = 0.03 * metre;  // of an attacker against the player
const float dodging = 1.5;              // of a lone neighbour's braking, added sideways
const float most_braking = 0.4;         // of the goal's pull, that repulsion may cancel
// The share of an overlap undone in a tick. Above 2/3, six contacts together overshoot and a pack trembles.
const float stiffness = 0.6;

struct Intent {
    vec2 direction;  // a unit vector, or zero
    float speed;
    vec2 from_wall;  // a unit vector where a wall is near, or zero
};

float free_speed_of(Body body) {
    precise float draw = float(id_hash(body.id) & 0xFFFFu) * (1.0 / 65536.0);
    precise float speed = kind_rules(body.kind).slowest + kind_rules(body.kind).speed_range * draw;
    return speed;
}

vec2 along_wall(vec2 direction, vec2 from_wall) {
    precise vec2 along = direction - from_wall * min(exact_dot(direction, from_wall), 0.0);
    return along;
}

// It keeps its course past other zombies, turns from walls, and veers a little every second or so.
vec2 wandering(Body body, vec2 facing, vec2 from_wall, uint random, bool far) {
    vec2 course = body.intent == ivec2(0) ? facing : unit(vec2(body.intent));
    bool veers = (random & 63u) < ticks_in_step(far);
    precise float veer = veers ? float(int(random) >> 16) * (0.5 / 32768.0) : 0.0;
    precise vec2 way = course + vec2(-course.y, course.x) * veer -
                       from_wall * (2.0 * min(exact_dot(course, from_wall), 0.0));
    return way;
}

Intent intent_of(Body body, vec2 facing, Footing footing, PlayerView player, uint random, bool far) {
    RouteSample route = route_from(body.position, footing.ground);
    vec2 from_wall = vec2(0.0);
    if (walls_near(footing.ground)) {
        precise float wall_range = rules.wall_clearance + wall_margin;
        from_wall = unit(out_of_walls(footing.ground, footing.offset, wall_range));
        // Dead against a corner there is no way along it, and a lean to the node's middle picks a side.
        bool against_wall = exact_dot(route.direction, from_wall) < 0.0 && route.distance_left > metre;
        precise vec2 round_wall = along_wall(route.direction, from_wall) - unit(footing.offset) * 0.05;
        route.direction = against_wall ? round_wall : route.direction;
    }

    bool routed = (body.state == state_chase || body.state == state_burning) && has_route(footing.ground);
    bool wanders = !routed && (body.state == state_wander || body.state == state_burning);
    bool attacks = body.state == state_attack;
    vec2 way = routed ? route.direction : attacks ? player.direction : vec2(0.0);
    if (wanders) {
        way = wandering(body, facing, from_wall, random, far);
    }

    // It stops on a goal, and against the player.
    precise float room = attacks  ? player.range - rules.radius - player_radius + leaning_in
                         : routed ? route.distance_left - (rules.exit_radius > 0.0 ? 0.0 : 0.1 * metre)
                                  : 1e9;
    precise float arriving = max(room, 0.0) * 0.25;
    precise float speed = free_speed_of(body) * (routed || attacks ? 1.0
                                                 : wanders         ? rules.wander_speed
                                                                   : 0.0);
    return Intent(unit(way), min(speed, arriving), from_wall);
}

// The pull of the goal, deflected by those around. They turn it aside but never back, since keeping its
// distance is the speed's job. A single one in the way is dodged; a crowd is not, or its rim would not rest.
vec2 wish_of(vec2 pull, NeighbourSums sums) {
    precise vec2 repulsion = vec2(sums.repulsion) * (1.0 / repulsion_units);
    precise float braking = -exact_dot(repulsion, pull);
    precise float left = exact_cross(pull, repulsion) - braking * sidestep;
    precise float dodge = sums.repelling == 1u ? max(braking, 0.0) * dodging : 0.0;
    precise vec2 wish = pull * (1.0 - min(braking, most_braking)) +
                        vec2(-pull.y, pull.x) * (left + (left > 0.0 ? dodge : -dodge));
    return wish;
}

int turn_of(Body body, vec2 facing, Intent intent, NeighbourSums sums, bool far) {
    vec2 wish = body.state == state_attack ? intent.direction : wish_of(intent.direction, sums);
    vec2 target = unit(along_wall(wish, intent.from_wall));
    float sine = exact_cross(facing, target);
    float rate = far ? far_turning : turning;
    precise float turn = (exact_dot(facing, target) >= 0.0 ? sine : sine < 0.0 ? -1.0 : 1.0) * rate;
    return intent.speed > 0.0 || body.state == state_attack ? int(turn) : 0;
}

// Out of a crush each takes a way of its own, so that the heap flies apart evenly.
vec2 out_of_crush(Body body) {
    uint random = tick_hash(body.id, tick.number >> 7u);
    precise float draw = float(random >> 16u) * (1.0 / 65536.0);
    precise vec2 move = direction_of(random) * (draw * inverse_root(draw) * crush_speed);
    return move;
}

ivec2 move_of(Body body, Motion motion, Intent intent, NeighbourSums sums, PlayerView player, bool far) {
    // A far zombie repeats this move, and all those together must not close more of a gap than there is.
    const float far_share = 1.0 / float(far_step_ticks);
    float closing = far ? min(rules.inverse_time_gap, far_share) : rules.inverse_time_gap;
    precise float allowed = (sums.headway - rules.standing_gap) * closing;
    precise vec2 walk = direction_of(motion.heading) * clamp(allowed, 0.0, intent.speed);
    precise vec2 flight = vec2(motion.move) * knock_back_kept;
    precise vec2 push = vec2(sums.push) * (far ? stiffness * far_share : stiffness) + push_from_player(player);
    bool flies = body.state == state_stagger || body.state == state_dying;
    precise vec2 move = (flies ? flight : walk) + no_longer_than(push, longest_push);
    return body.state == state_frozen                     ? ivec2(0)
           : sums.crushed && body.state != state_dying ? ivec2(out_of_crush(body))
                                                          : ivec2(no_longer_than(move, longest_move));
}
