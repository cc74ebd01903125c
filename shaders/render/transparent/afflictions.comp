// Particles on the zombies in view that are burning, frozen or just hit. It runs twice: first it counts them
// by distance, and then the nearest emit, so that which ones do so doesn't depend on a race.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/transparent/ice_and_blood.glsl"

layout(local_size_x = 64) in;
layout(location = 0) uniform bool counting;
layout(location = 1) uniform float most_emitting;

// A stagger may end at any time, so its spurt is short.
const float hit_seconds = 0.3;
const float death_seconds = 0.8;

struct AfflictedZombie {
    uint state;
    vec3 feet;
    vec3 facing;
    float height;
    float seconds;  // in its state
};

// A glow, 3 flames on the body, one that breaks away, an ember and 2 billows of smoke.
Particle blaze(AfflictedZombie victim, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float size = victim.height * min(0.5 + 2.5 * victim.seconds, 1.0);
    vec3 chest = victim.feet + 0.62 * victim.height * upwards;
    if (index < 1u) {
        return particle_of(shape_glow, chest, 0.8 * size, firelight, 0.08);
    }
    if (index < 4u) {
        vec3 foot = victim.feet + victim.height * (vec3(0.08 * randoms.way.xy, 0.17 * float(index) + 0.22) +
                                                   0.04 * float(index) * victim.facing);
        float flicker = sin(8.0 * view.seconds + whole_turn * randoms.spin);
        return tongue(foot, size * (0.15 + 0.05 * randoms.size), size * (0.58 + 0.1 * flicker),
                      0.88 + 0.15 * randoms.life, view.seconds);
    }
    float offset = random4(seed - index).x + 0.5 * float(index);
    float life = relive(view.seconds * (index < 5u ? 1.9 : 0.45) + offset, seed, randoms);
    vec3 risen =
        chest + size * (vec3(0.2 * randoms.way.xy, 0.42) +
                        life * ((index < 5u ? 0.5 : 1.2 + 1.6 * randoms.speed) * upwards + 0.5 * life * wind));
    if (index < 5u) {
        float radius = 0.09 * size * presence(life, 0.15, 0.2);
        return tongue(risen, radius, 3.0 * radius, 0.9 - 0.4 * life, view.seconds);
    }
    if (index < 6u) {
        return particle_of(shape_drop, risen + life * randoms.way, 0.016, spark_light, presence(life, 0.1, 0.5));
    }
    Particle smoke = billow(risen, size * (0.15 + 0.5 * life), moonlit(vec3(0.06)),
                            0.4 * smoothstep(0.0, 0.3, life), life, randoms);
    smoke.underlight = 0.6 * firelight * exp(-2.0 * life);
    return smoke;
}

// A billow of cold at the feet, and 2 glints.
Particle chill(AfflictedZombie victim, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float life = relive(view.seconds * (index < 1u ? 0.4 : 0.9) + randoms.spin, seed, randoms);
    if (index < 1u) {
        vec3 place = victim.feet + vec3(0.2 * randoms.way.xy, 0.8 - 0.6 * life);
        return billow(place, 0.35 + 0.35 * life, 0.4 * ice_light, 0.22 * smoothstep(0.0, 0.3, life), life, randoms);
    }
    vec3 on_body = victim.feet + victim.height * (0.62 * upwards + vec3(0.1, 0.1, 0.3) * randoms.way);
    return glint(on_body - 0.25 * normalize(on_body), index < 3u ? 0.2 : 0.0, 2.0 * life);
}

Particle particle_from(AfflictedZombie victim, uint index, uint seed) {
    if (victim.state == state_burning) {
        return blaze(victim, index, seed);
    }
    if (victim.state == state_frozen) {
        return chill(victim, index, seed);
    }
    Emitter wound = Emitter(victim.feet + 0.7 * victim.height * upwards, 1.0,
                            0.5 * upwards - 0.5 * victim.facing, victim.seconds, effect_blood, seed,
                            victim.state == state_dying ? death_seconds : hit_seconds, 0u);
    return blood(wound, index, seed);
}

// 1 for the nearest, falling to 0 as the cap or the greatest distance comes near.
float share_shown(float metres) {
    uint no_farther = 0u;
    for (uint ring = 0u; ring <= uint(metres); ++ring) {
        no_farther += sprite_plan.zombies_by_distance[ring];
    }
    return 1.0 -
           smoothstep(0.75, 1.0,
                      max(float(no_farther) / most_emitting, metres / float(emitting_metres)));
}

void visit(uint reference) {
    Body body = body_of(reference);
    body.state = shown_state(body);
    if (body.state < state_stagger || body.state > state_dying) {
        return;
    }
    Instance instance = instance_of(reference);
    float seconds = (float(motion_of(reference).state_ticks) + view.tick_blend) / float(ticks_per_second);
    bool has_bled = (body.state == state_stagger && seconds > hit_seconds) ||
                    (body.state == state_dying && seconds > death_seconds);
    float metres = length(instance.place.feet);
    if (has_bled || metres >= float(emitting_metres)) {
        return;
    }
    if (counting) {
        atomicAdd(sprite_plan.zombies_by_distance[uint(metres)], 1u);
        return;
    }
    float shown = share_shown(metres);
    AfflictedZombie victim = AfflictedZombie(body.state, instance.place.feet, vec3(instance.facing, 0.0),
                           instance.place.scale * character_table.characters[instance.place.character].height, seconds);
    for (uint index = 0u; index < (shown > 0.0 ? particles_a_zombie : 0u); ++index) {
        uint seed = scramble(body.id) + index;
        Particle particle = particle_from(victim, index, seed);
        particle.opacity *= shown;
        emit(particle, seed);
    }
}

void main() {
    uint reference = lists[ranked_slot(min(gl_GlobalInvocationID.x, tiers.rank_room - 1u))];
    if (gl_GlobalInvocationID.x < plan.splat_end && source_of(reference) == source_zombies) {
        visit(reference);
    }
}
