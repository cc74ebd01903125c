// What passes between a zombie and the player: sight, bites and the press of bodies.
#include "shaders/sim/ground.glsl"

const float player_radius = 0.3 * metre;
const float biting_height = 1.3 * metre;  // up or down, between their feet
const uint ticks_between_looks = 8u;

struct PlayerView {
    vec2 direction;
    float range;
    bool seen;  // only those who have a reason to look do
    bool is_prey;
};

const PlayerView no_player = PlayerView(vec2(0.0), 1e9, false, false);

PlayerView look_for_player(Body body, Walker walker) {
    vec2 offset = vec2(tick.player - body.position);
    if (tick.has_player == 0u || body.state == state_dying ||
        exact_dot(offset, offset) > rules.player_range_squared) {
        return no_player;
    }
    float feet = in_position_units(walker.height);
    precise float eyes = feet + eye_height;
    precise float players_eyes = tick.player_height + eye_height;
    precise float beyond_reach = abs(feet - tick.player_height) - biting_height;
    precise float range =
        exact_length(offset) + (heights && beyond_reach > 0.0 ? 2.0 * metre + beyond_reach : 0.0);
    precise float close_by = max(attackers_reach * rules.reach, pressing_range * metre);
    bool glances =
        !body.alerted && range < rules.sight && (body.id + tick.number) % ticks_between_looks == 0u;
    bool looks = glances || range < close_by;
    bool seen = in_sight(looks ? body.position : tick.player, eyes, tick.player, players_eyes) && looks;
    return PlayerView(unit(offset), range, seen, !rich || traits_of(body.kind).hunts_player);
}

bool within_reach(Body body, PlayerView player) {
    precise float reach = rules.reach * (body.state == state_attack ? attackers_reach : 1.0);
    return player.seen && player.is_prey && player.range < reach;
}

vec2 push_from_player(Body body, PlayerView player) {
    precise float overlap = player.seen ? max(radius_of(body.kind) + player_radius - player.range, 0.0) : 0.0;
    precise vec2 push = player.direction * (-0.5 * overlap);
    return push;
}

uint octant_of(vec2 direction) {
    const float sine = 0.38268343;  // of 22.5 degrees
    ivec2 side = ivec2(greaterThan(direction, vec2(sine))) - ivec2(lessThan(direction, vec2(-sine)));
    return uint(side.y == 0 ? (side.x < 0 ? 4 : 0) : 4 - side.y * (2 + side.x));
}

void report_press(Body body, PlayerView player) {
    if (player.range >= float(nearest_range)) {
        return;
    }
    uint octant = octant_of(-player.direction);
    // The plain read may be stale, which only costs an atomic that changes nothing.
    if (player.is_prey && ~uint(player.range) > report.nearest_complement[octant]) {
        atomicMax(report.nearest_complement[octant], ~uint(player.range));
    }
    if (player.seen && player.range < pressing_range * metre) {
        uint mass = kind_rules(body.kind).mass;
        ivec2 push = ivec2(-push_from_player(body, player)) * int(mass);
        atomicAdd(report.mass[octant], mass);
        atomicAdd(report.push_x, push.x);
        atomicAdd(report.push_y, push.y);
    }
}

void report_bite(Body body, Motion motion, PlayerView player) {
    if (body.state == state_attack && within_reach(body, player) && bite_lands(motion)) {
        atomicAdd(report.bites, 1u);
    }
}
