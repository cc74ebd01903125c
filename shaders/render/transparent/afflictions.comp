// Particles on the zombies in view that are burning, frozen or just hit. It runs twice: first it counts them
// by distance, and then the nearest emit, so that which ones do so doesn't depend on a race.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/wound.glsl"
#include "shaders/render/transparent/ice_and_blood.glsl"
#include "shaders/render/transparent/wall_stop.glsl"

layout(local_size_x = 64) in;
layout(location = 0) uniform bool counting;
layout(location = 1) uniform float most_emitting;

// A spurt ends with the stagger.
const float hit_seconds = 0.4;
const float death_seconds = 0.8;

struct AfflictedZombie {
    uint state;
    bool is_alight;
    vec3 feet;
    vec3 facing;
    Wound wound;
    float height;
    float seconds;  // in its state
};

// 3 flames on the body, one that breaks away, an ember and a billow of smoke. They sink as it falls.
Particle flames(AfflictedZombie victim, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float fallen = victim.state == state_dying ? smoothstep(0.2, 1.2, victim.seconds) : 0.0;
    float size = victim.height * (victim.state == state_burning ? min(0.5 + 2.5 * victim.seconds, 1.0) : 1.0 - fallen);
    if (index < 3u) {
        vec3 foot = victim.feet + size * (vec3(0.1 * randoms.way.xy, 0.3 + 0.19 * float(index)) +
                                          0.05 * float(index) * victim.facing);
        float flicker = sin(8.0 * view.seconds + whole_turn * randoms.spin);
        return tongue(foot, size * (0.17 + 0.05 * randoms.size), size * (0.5 + 0.2 * randoms.speed + 0.08 * flicker),
                      0.85 + 0.3 * randoms.life, view.seconds);
    }
    float life = relive(view.seconds * (index < 4u ? 1.7 : 0.55) + randoms.spin, seed, randoms);
    vec3 risen = victim.feet + size * (vec3(0.15 * randoms.way.xy, 0.95) +
                                       life * ((index < 4u ? 0.55 : 0.9 + randoms.speed) * upwards + 0.5 * life * wind));
    if (index < 4u) {
        float radius = 0.12 * size * presence(life, 0.15, 0.2);
        return tongue(risen, radius, 3.0 * radius, 0.9 - 0.4 * life, view.seconds);
    }
    if (index < 5u) {
        return particle_of(shape_drop, risen + life * randoms.way, 0.012, spark_light, presence(life, 0.1, 0.5));
    }
    Particle smoke = billow(risen, size * (0.2 + 0.35 * life), skylit(soot),
                            0.45 * smoothstep(0.0, 0.3, life) * step(0.5, randoms.size), life, randoms);
    smoke.underlight = 0.9 * firelight * exp(-1.5 * life);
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
    if (victim.is_alight) {
        return flames(victim, index, seed);
    }
    if (victim.state == state_frozen) {
        return chill(victim, index, seed);
    }
    // It spurts back at the blow, and some drops go on through.
    vec3 way = vec3(index % 3u == 2u ? victim.wound.blow : -victim.wound.blow, 0.0);
    Emitter wound = Emitter(victim.feet + victim.height * (victim.wound.offset + 0.13 * way), 1.0, way + 0.3 * upwards,
                            victim.seconds, effect_blood, seed, victim.state == state_dying ? death_seconds : hit_seconds, 0u);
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
    if (!is_alight(body) && (body.state < state_stagger || body.state > state_dying)) {
        return;
    }
    Instance instance = instance_of(reference);
    Motion motion = motion_of(reference);
    float seconds = (float(motion.state_ticks) + view.tick_blend) / float(ticks_per_second);
    bool has_bled = (body.state == state_stagger && seconds > hit_seconds) ||
                    (body.state == state_dying && seconds > death_seconds);
    float metres = length(instance.place.feet);
    if ((has_bled && !is_alight(body)) || metres >= float(emitting_metres)) {
        return;
    }
    if (counting) {
        atomicAdd(sprite_plan.zombies_by_distance[uint(metres)], 1u);
        return;
    }
    float shown = share_shown(metres);
    AfflictedZombie victim = AfflictedZombie(
        body.state, is_alight(body), instance.place.feet, vec3(instance.facing, 0.0), wound_of(body, motion, instance.facing),
        instance.place.scale * character_table.characters[instance.place.character].height, seconds);
    for (uint index = 0u; index < (shown > 0.0 ? particles_a_zombie : 0u); ++index) {
        uint seed = scramble(body.id) + index;
        Particle particle = particle_from(victim, index, seed);
        particle.opacity *= shown;
        stop_at_walls(particle, victim.feet + 0.5 * upwards);
        emit(particle, seed);
    }
}

void main() {
    uint reference = lists[ranked_slot(min(gl_GlobalInvocationID.x, tiers.rank_room - 1u))];
    if (gl_GlobalInvocationID.x < plan.splat_end && source_of(reference) == source_zombies) {
        visit(reference);
    }
}
