// Where a zombie wants to go, and how it turns and moves: the speed model of docs/crowd.md.
#include "shaders/sim/mind.glsl"

const float intent_length = 63.0;
const float wall_margin = 0.1 * metre;    // beyond touching, where it starts to follow a wall
const float longest_push = 0.05 * metre;  // in a tick
const float crush_speed = 0.1 * metre;    // a tick
const float sidestep = 0.1;               // of the repulsion, turned so that people pass on the right
const float turning = 2086.0;  // heading units in a fifth of a radian: a fifth of the angle left, each tick
const float far_turning = 1540.0;       // a quarter of what four ticks of that come to
const float knock_back_kept = 0.9;      // from one tick to the next
const float flight_kept = 0.98;         // by one who falls
const float squeezing_speed = 0.0075 * metre;
const float climbing_speed = 0.02 * metre;
const float crawling_speed = 0.007 * metre;  // over bodies
const float arrival_range = 1.0 * metre;  // of a goal, within which nobody dodges
const float leaning_in = 0.03 * metre;  // of an attacker against the player
const float dodging = 1.5;              // of a lone neighbour's braking, added sideways
const float keeping_right = 0.6;        // of the goal's pull, before someone who comes the other way
const float most_braking = 0.4;         // of the goal's pull, that repulsion may cancel
// The share of an overlap undone in a tick. Above 2/3, six contacts together overshoot and a pack trembles.
const float stiffness = 0.6;

struct Intent {
    vec2 direction;  // a unit vector, or zero
    float speed;
    vec2 from_wall;  // a unit vector where a wall is near, or zero
    bool direct;     // it turns aside for nobody
};

// Whoever dies in the step itself has only just entered that state, and has yet to stop turning.
bool is_thrown(Body body, Motion motion) {
    return heights && body.state == state_dying && motion.state_ticks > 0u && motion.turn != 0;
}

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

// The way to whatever it attacks, and how much nearer it can get.
RouteSample attack_of(Body body, Senses senses) {
    precise float to_player = senses.player.range - radius_of(body.kind) - player_radius + leaning_in;
    if (within_reach(body, senses.player) || !(rich || senses.engaged)) {
        return RouteSample(senses.player.direction, to_player);
    }
    bool closes_in = senses.encounter.strikes && traits_of(body.kind).behaviour == behaviour_hunt;
    return senses.engaged ? RouteSample(vec2(body.intent), 0.0)
           : senses.encounter.strikes || senses.encounter.shoots
               ? RouteSample(senses.encounter.direction, closes_in ? 1e9 : 0.0)
               : senses.course.route;
}

bool is_arriving(Course course) {
    return rules.settles != 0u && course.route.distance_left < arrival_range;
}

// At a goal where they stay, it waits for anybody. At a door, three who come from different sides may each
// wait for the next, or two wedge each other, and so may streams that meet. So one who is stuck there now and
// then squeezes on.
int patience_of(Body body, Motion motion, Footing footing, Course course) {
    bool stuck = rules.settles != 0u && motion.pace < stalled_pace && (rich || walls_near(footing.ground));
    bool its_moment = (((tick.number >> 6u) + body.id) & 3u) == 0u;
    return is_arriving(course) && !exits ? 32 : stuck && its_moment ? 0 : 1;
}

Intent intent_of(Body body, vec2 facing, Walker walker, Footing footing, Senses senses, uint random,
                 bool far) {
    RouteSample route = senses.course.route;
    vec2 from_wall = vec2(0.0);
    if (walls_near(footing.ground) && !senses.stance.faces_barrier) {
        precise float wall_range = walker.clearance + wall_margin;
        from_wall = unit(out_of_walls(footing.ground, footing.offset, wall_range));
        // Dead against a corner there is no way along it, and a lean to the node's middle picks a side.
        bool against_wall = exact_dot(route.direction, from_wall) < 0.0 && route.distance_left > metre;
        precise vec2 round_wall = along_wall(route.direction, from_wall) - unit(footing.offset) * 0.05;
        route.direction = against_wall ? round_wall : route.direction;
    }

    bool climbs = heights && (body.state == state_climbing || body.state == state_mantling);
    bool routed =
        (body.state == state_chase || body.state == state_burning || climbs) && senses.course.exists;
    bool wanders = !routed && (body.state == state_wander || body.state == state_burning);
    bool attacks = body.state == state_attack;
    RouteSample attack = attack_of(body, senses);
    vec2 way = routed ? route.direction : attacks ? attack.direction : vec2(0.0);
    if (wanders) {
        way = wandering(body, facing, from_wall, random, far);
    }
    way = unit(way);

    // It stops on a goal, and against the player.
    precise float room = attacks  ? attack.distance_left
                         : routed ? route.distance_left - (exits ? 0.0 : 0.1 * metre)
                                  : 1e9;
    precise float arriving = max(room, 0.0) * 0.25;
    precise float speed = free_speed_of(body) * (routed || attacks ? 1.0
                                                 : wanders         ? rules.wander_speed
                                                                   : 0.0);
    // Beside a goal it turns before it walks, or it could circle that for ever.
    bool direct = routed && is_arriving(senses.course);
    precise float limit = climbs   ? climbing_speed
                          : direct ? arriving * max(exact_dot(facing, way), 0.01)
                                   : arriving;
    limit = senses.stance.held_up ? min(limit, crawling_speed) : limit;
    return Intent(way, min(speed, limit), from_wall, direct || attacks || climbs);
}

// The pull of the goal, deflected by those around. They turn it aside but never back, since keeping its
// distance is the speed's job. A single one in the way is dodged; a crowd is not, or its rim would not rest.
vec2 wish_of(vec2 pull, NeighbourSums sums) {
    precise vec2 repulsion = vec2(sums.repulsion) * (1.0 / repulsion_units);
    precise float braking = -exact_dot(repulsion, pull);
    precise float left = exact_cross(pull, repulsion) - braking * sidestep;
    precise float dodge = sums.repelling == 1u ? max(braking, 0.0) * dodging : 0.0;
    precise float aside = left + (left > 0.0 ? dodge : -dodge);
    precise float lane_change = min(aside, 0.0) - keeping_right;
    precise vec2 wish = pull * (1.0 - min(braking, most_braking)) +
                        vec2(-pull.y, pull.x) * (sums.oncoming > 0u ? lane_change : aside);
    return wish;
}

int turn_of(Body body, vec2 facing, Intent intent, NeighbourSums sums, bool far) {
    vec2 wish = intent.direct ? intent.direction : wish_of(intent.direction, sums);
    vec2 target = unit(along_wall(wish, intent.from_wall));
    float sine = exact_cross(facing, target);
    float rate = far ? far_turning : turning;
    precise float turn = (exact_dot(facing, target) >= 0.0 ? sine : sine < 0.0 ? -1.0 : 1.0) * rate;
    return intent.speed > 0.0 || body.state == state_attack ? int(turn) : 0;
}

// Held back by others though it waits for none, it makes itself thin, and goes so slowly that it still counts
// as stuck.
void squeeze(inout Intent intent, inout NeighbourSums sums, vec2 facing) {
    if (sums.headway > rules.look_ahead && exact_dot(vec2(sums.push), facing) < 0.0) {
        sums.push >>= 5;
        intent.speed = min(intent.speed, squeezing_speed);
    }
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
    float inverse_time_gap = rich ? kind_rules(body.kind).inverse_time_gap : rules.inverse_time_gap;
    float closing = far ? min(inverse_time_gap, far_share) : inverse_time_gap;
    precise float standing_gap = intent.direct && body.state == state_chase
                                     ? max(rules.standing_gap, 2.0 * rules.radius)
                                     : rules.standing_gap;
    precise float allowed = (sums.headway - standing_gap) * closing;
    precise vec2 walk = direction_of(motion.heading) * clamp(allowed, 0.0, intent.speed);
    bool falls = (heights && body.state == state_falling) || is_thrown(body, motion);
    precise vec2 flight = vec2(motion.move) * (falls ? flight_kept : knock_back_kept);
    precise vec2 push = vec2(sums.push) * (far ? stiffness * far_share : stiffness) +
                        push_from_player(body, player);
    bool flies = falls || body.state == state_stagger || body.state == state_dying;
    precise vec2 move = (flies ? flight : walk) + no_longer_than(push, longest_push);
    return body.state == state_frozen                     ? ivec2(0)
           : sums.crushed && body.state != state_dying ? ivec2(out_of_crush(body))
                                                          : ivec2(no_longer_than(move, longest_move));
}
