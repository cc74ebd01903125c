// What passes between enemies: blows on contact, shots, flight and pursuit.
#include "shaders/sim/ground.glsl"
#include "shaders/sim/marks.glsl"
#include "shaders/sim/neighbours.glsl"

layout(binding = sim_threats_unit) uniform usampler2DArray threats;

const float pursuit_range = 14.0 * metre;  // within which a hunter leaves its route
const float alarming_range = 8.0 * metre;  // within which someone with a goal swerves from an enemy
const float dodging_range = 3.0 * metre;   // and someone in flight does

// What a zombie knows of its enemies, and what they do to it in this step.
struct Encounter {
    bool aware;
    vec2 direction;
    float range;
    bool pursues;
    bool strikes;  // a neighbour
    bool shoots;
    uint damage;
    uint cause;
    bool infected;
    uint fright;
    ivec2 escape;
};

const Encounter no_encounter =
    Encounter(false, vec2(0.0), 1e9, false, false, false, 0u, cause_bite, false, 0u, ivec2(0));

Threat threat_to(Body body) {
    ivec2 square = square_of(body.position);
    return unpack_threat(square, texelFetch(threats, ivec3(square, traits_of(body.kind).side), 0).xy);
}

ivec2 way_to_foe(NeighbourSums sums) {
    return (ivec2(sums.nearest_enemy & 255u, (sums.nearest_enemy >> 8u) & 255u) - 128) << enemy_offset_shift;
}

// One look serves for blows given and taken: a thin wall keeps enemies apart.
void forget_foe_behind_wall(Body body, Walker walker, inout NeighbourSums sums) {
    ivec2 foe = body.position + (sums.nearest_enemy != ~0u ? way_to_foe(sums) : ivec2(0));
    sums.nearest_enemy = no_wall_between(body.position, foe, walker.height) ? sums.nearest_enemy : ~0u;
}

// A wall through its square may shelter it. The shots came from about where the threat is.
uint damage_of_shots(Body body, Walker walker, uint random, bool far) {
    Threat threat = threat_to(body);
    bool aimed_at = has_turn(body.id, sighting_ticks, far) && threat.exists &&
                    ((random >> 8u) & 0xFFFFu) * 255u < threat.hit_chance << 16u;
    precise float eyes = in_position_units(walker.height) + eye_height;
    precise float their_eyes = in_position_units(threat.level * level_height) + eye_height;
    uint damage = aimed_at ? threat.hit_damage : 0u;
    return in_sight(body.position, eyes, aimed_at ? threat.position : body.position, their_eyes) ? damage
                                                                                                 : 0u;
}

Encounter encounter_of(Body body, NeighbourSums sums, uint shot_damage, bool far) {
    bool touches = sums.nearest_enemy != ~0u;
    KindRules kind = kind_rules(body.kind);
    Traits traits = traits_of(body.kind);
    Threat threat = threat_to(body);
    vec2 offset = vec2(touches ? way_to_foe(sums) : threat.position - body.position);

    Encounter encounter;
    encounter.direction = unit(offset);
    encounter.range = exact_length(offset);
    encounter.shoots = (touches || threat.exists) && encounter.range < kind.shot_range;
    encounter.aware = touches || encounter.shoots || (threat.exists && encounter.range < rules.sight);
    encounter.fright = max(encounter.aware ? fright_of_enemy_at(encounter.range) : 0u, threat.scream);
    encounter.escape = threat.escape;
    encounter.pursues = traits.behaviour == behaviour_hunt &&
                        (touches || (threat.on_foot && encounter.range < pursuit_range));
    encounter.strikes = touches && traits.bites;

    encounter.damage = (touches ? sums.blows & 0xFFFFu : 0u) + shot_damage;
    encounter.cause = shot_damage > 0u ? cause_shot : cause_bite;
    encounter.infected = touches && sums.blows >> 16u != 0u && traits.turns_into != kind_limit;

    uint round = (body.id + tick.number) / sighting_ticks;
    if (has_turn(body.id, sighting_ticks, far) && encounter.shoots && threat.exists &&
        body.state == state_attack && round % kind.shot_rounds == 0u) {
        atomicAdd(marks[side_word(square_of(threat.position), threat.side, shots_mark)],
                  (1u << 22u) + kind.shot_damage);
        atomicAdd(report.shots, 1u);
        marks[alarm_word(body.position, tick.number)] = tick.number + 1u;
    }
    return encounter;
}

// Where a zombie would go if it is roused.
struct Course {
    RouteSample route;
    bool exists;
    bool follows_route;
};

Course course_by_route(Body body, Walker walker, Footing footing) {
    return Course(route_from(body.position, footing.ground, walker.group), has_route(footing.ground), true);
}

Course course_of(Body body, Walker walker, Course by_route, Encounter encounter) {
    uint behaviour = traits_of(body.kind).behaviour;
    bool has_goals = walker.group != group_without_goals;
    if (encounter.pursues) {
        return Course(RouteSample(encounter.direction, 1e9), true, false);
    }
    if (behaviour == behaviour_flee) {
        // Without goals, its routes lead to its enemies. It walks up them until it is shown a better way.
        bool shown = !has_goals && encounter.escape != ivec2(0);
        float wary_range = shown ? dodging_range : has_goals ? alarming_range : 1e9;
        bool swerves = encounter.aware && encounter.range < wary_range;
        precise vec2 ahead = shown ? vec2(encounter.escape) * (1.0 / 15.0)
                                   : by_route.route.direction * (has_goals ? 1.0 : -1.0);
        precise vec2 way = ahead - encounter.direction * (swerves ? 1.5 : 0.0);
        return swerves || !has_goals ? Course(RouteSample(unit(way), 1e9), way != vec2(0.0), false)
                                     : by_route;
    }
    return behaviour == behaviour_hold && !has_goals ? Course(by_route.route, false, false) : by_route;
}

void turn_into_its_next_kind(inout Body body, inout Motion motion) {
    atomicAdd(report.turned, 1u);
    atomicAdd(report.kind_changes[body.kind], ~0u);
    body.kind = traits_of(body.kind).turns_into;
    atomicAdd(report.kind_changes[body.kind], 1u);
    motion.health = kind_rules(body.kind).health;
    motion.group = group_without_goals;
}
