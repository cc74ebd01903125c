// The effects that don't burn. Each gives particle number `index` of an emitter.
#include "shaders/render/transparent/motion.glsl"

// 12 billows of mist that sink, 6 crystals and 6 glints.
Particle frost_jet(Emitter jet, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    JetPlace place = along_jet(jet, index, randoms, index < 12u ? 0.17 : 0.3);
    vec3 position = place.position - 0.6 * place.life * place.life * upwards;
    if (index < 12u) {
        Particle mist =
            billow(position, place.radius, ice_light * mix(0.85, 0.3, sqrt(clamp(place.life, 0.0, 1.0))), 1.0,
                   place.life, randoms);
        mist.opacity = place.life > 0.0 ? 0.55 * (1.0 - smoothstep(-0.3, 1.0, place.life)) : 0.0;
        mist.stretch = place.stretch;
        mist.underlight = vec3(0.0, 0.04, 0.16);
        return mist;
    }
    if (index < 18u) {
        Particle crystal =
            particle_of(shape_shard, position, 0.06 * presence(place.life, 0.15, 0.6), 1.6 * ice_light, 0.9);
        crystal.stretch = 0.5 * place.stretch + 0.04 * randoms.way;
        return crystal;
    }
    return glint(position, 0.14 + 0.14 * randoms.size, 2.5 * place.life - 1.5 * randoms.spin);
}

// 3 billows of mist, 4 glints and 17 shards, from the whole of a body about its position.
Particle shatter(Emitter ice, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float life = ice.age / (ice.seconds * (0.7 + 0.3 * randoms.life));
    vec3 from = ice.position + vec3(0.2, 0.2, 0.7) * randoms.way;
    if (index < 3u) {
        return billow(from + 0.3 * life * (randoms.way - upwards), 0.4 + 0.5 * sqrt(life), 0.5 * ice_light,
                      0.4 * exp(-2.0 * life), life, randoms);
    }
    if (index < 7u) {
        return glint(from + life * randoms.way, 0.4, 3.0 * life - 0.45 * float(index - 3u) + 0.2);
    }
    vec3 velocity = (randoms.way + 0.5 * ice.direction + 0.4 * upwards) * (1.2 + 2.4 * randoms.speed);
    return shard(from, velocity, 0.08 + 0.17 * randoms.size * randoms.size, ice_light * (0.6 + 0.5 * randoms.spin),
                 ice.age, life, randoms);
}

// Two splashes in every 6, and drops. Blood glows a little, or the night would turn it black.
Particle blood(Emitter wound, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    vec3 colour = skylit(vec3(0.22, 0.004, 0.002)) + against_daylight() * vec3(0.15, 0.002, 0.001);
    float life = wound.age / (wound.seconds * (0.6 + 0.4 * randoms.life));
    // Close to the eye it shrinks, so as not to hide the fight.
    float size = min(0.3 * length(wound.position), 1.0);
    if (index % 6u < 2u) {
        float burst = 1.0 - exp(-11.0 * wound.age);
        vec3 way = size * burst * (0.2 + 0.3 * randoms.speed) * (wound.direction + 0.6 * randoms.way + 0.3 * upwards);
        Particle splash = particle_of(shape_splash, wound.position + way + 0.3 * wound.age * wound.age * gravity,
                                      size * (0.08 + burst * (0.16 + 0.14 * randoms.size)), colour,
                                      presence(1.4 * life, 0.01, 0.7));
        splash.stretch = 0.35 * way;
        splash.change = min(1.4 * life, 1.0);
        return splash;
    }
    Particle drop = particle_of(shape_drop, wound.position, size * (0.009 + 0.013 * randoms.size * randoms.size), colour,
                                presence(life, 0.01, 0.7));
    throw_particle(drop, (wound.direction + 0.6 * randoms.way + 0.45 * upwards) * (1.2 + 2.8 * randoms.speed), 1.2,
                   wound.age, 0.007 * size);
    return drop;
}
