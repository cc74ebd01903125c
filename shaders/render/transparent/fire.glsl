// The effects that burn. Each gives particle number `index` of an emitter.
#include "shaders/render/transparent/motion.glsl"

// 1 glow, 7 standing flames, 8 that roll up and cool, 12 sparks and 20 billows of smoke.
Particle camp_fire(Emitter fire, uint index, uint seed) {
    float size = 0.55 * fire.reach;
    ParticleRandoms randoms = randoms_of(seed);
    float flicker = sin(7.3 * fire.age + 9.0 * randoms.spin) * sin(3.1 * fire.age + 9.0 * randoms.life);
    if (index < 1u) {
        return particle_of(shape_glow, fire.position + 0.8 * size * upwards, 2.6 * size, firelight,
                           0.09 + 0.02 * flicker);
    }
    if (index < 8u) {
        float angle = whole_turn * float(index) / 6.0;
        bool is_middle = index == 7u;
        vec3 foot = fire.position + size * vec3((is_middle ? 0.0 : 0.5) * vec2(cos(angle), sin(angle)), -0.1);
        float height = size * (is_middle ? 2.5 : 1.3 + 0.6 * randoms.size) * (1.0 + 0.22 * flicker);
        return tongue(foot, size * (is_middle ? 0.8 : 0.52), height,
                      is_middle ? 1.12 : 0.78 + 0.2 * randoms.speed, fire.age);
    }
    if (index < 16u) {
        float life = relive(1.1 * inversesqrt(max(size, 0.5)) * fire.age + float(index) / 8.0, seed, randoms);
        vec3 place = vec3((0.5 - 0.2 * life) * randoms.way.xy, 0.6 + (1.8 + randoms.speed) * life) + 0.5 * life * life * wind;
        Particle flame = billow(fire.position + size * place, size * (0.4 + 0.2 * randoms.size), skylit(soot),
                                smoothstep(0.0, 0.2, life), life, randoms);
        flame.stretch = 0.3 * size * (1.0 - life) * upwards;
        flame.heat = 1.2 - 1.15 * life;
        flame.underlight = 0.3 * firelight;
        return flame;
    }
    if (index < 28u) {
        float life = relive((0.4 + 0.3 * randoms.life) * fire.age + randoms.spin, seed, randoms);
        float swirl = 7.0 * life + whole_turn * randoms.spin;
        vec3 way = vec3(randoms.way.xy + 0.35 * vec2(cos(swirl), sin(swirl)), 3.0 + 3.0 * randoms.speed) + 2.0 * life * wind;
        Particle ember = particle_of(shape_drop, fire.position + size * (0.5 * upwards + life * way), 0.013,
                                     mix(spark_light, 2.0 * firelight, life), presence(life, 0.1, 0.6));
        ember.stretch = 0.007 * (way + 2.0 * vec3(-sin(swirl), cos(swirl), 0.0));
        return ember;
    }
    float life = relive(0.11 * fire.age + float(index) / 20.0, seed, randoms);
    float risen = life * (0.45 + 0.55 * life);
    vec3 drift = vec3((0.15 + 1.1 * risen) * randoms.way.xy, 2.2 + 17.0 * risen) + 11.0 * risen * risen * wind;
    Particle smoke = billow(fire.position + size * drift, size * (0.6 + 2.6 * risen) * (0.8 + 0.4 * randoms.size),
                            skylit(mix(soot, ash, life)), (0.8 - 0.4 * life) * smoothstep(0.0, 0.06, life), life, randoms);
    smoke.underlight = 0.5 * firelight * exp(-9.0 * risen);
    return smoke;
}

// 12 billows that cool, 2 of the smoke that they leave, and 10 sparks.
Particle flame_jet(Emitter jet, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    JetPlace place = along_jet(jet, index, randoms, index < 14u ? 0.11 : 0.3);
    vec3 position = place.position + 0.13 * jet.reach * pow(clamp(place.life, 1e-3, 1.0), 3.0) * upwards;
    if (index < 12u) {
        Particle fire = billow(position, 1.25 * place.radius, skylit(soot), 1.0, place.life, randoms);
        fire.opacity = place.life > 0.0 ? 1.0 - smoothstep(0.55, 1.0, place.life) : 0.0;
        fire.stretch = place.stretch;
        fire.heat = (1.15 + 0.35 * randoms.spin) * (1.0 - smoothstep(-0.15, 1.25, place.life));
        fire.underlight = 0.3 * firelight;
        return fire;
    }
    if (index < 14u) {
        float life = (jet.age - 0.5) / (jet.seconds - 0.5);
        Particle smoke = billow(position + (0.3 + 2.2 * life) * upwards + life * wind, place.radius * (0.9 + 0.4 * life),
                                skylit(mix(soot, ash, 0.5 * life)), 0.7 * smoothstep(0.0, 0.25, life), life, randoms);
        smoke.underlight = 0.3 * firelight * exp(-3.0 * life);
        return smoke;
    }
    Particle ember = particle_of(shape_drop, position, 0.012, spark_light,
                                 presence(place.life, 0.2, 0.6) * step(0.5, randoms.size));
    ember.stretch = place.stretch + 0.03 * randoms.way;
    return ember;
}

// Billows burst out to the blast's radius, cool from the rim inwards, and rise as a head of smoke on a stem. A
// small blast is soon over, and so is one near the eye, which would hide the fight.
Particle fireball(Emitter blast, bool is_stem, ParticleRandoms randoms) {
    float aloof = smoothstep(1.0, 3.5, length(blast.position) / blast.reach);
    float age = blast.age * max(sqrt(5.0 / blast.reach), 1.0);
    float life = age / (blast.seconds * (0.7 + 0.3 * randoms.life) * mix(0.25, 1.0, aloof));
    float burst = 1.0 - exp(-10.0 * age);
    float out_from_middle = is_stem ? 0.15 : 0.15 + 0.5 * sqrt(randoms.speed);
    float rise = (is_stem ? 0.55 * randoms.speed : 0.5 + 0.25 * abs(randoms.way.z)) * age * (1.0 - 0.07 * age);
    vec3 offset = vec3(randoms.way.xy, abs(randoms.way.z)) * out_from_middle * burst + rise * upwards;
    float radius = (0.22 + 0.2 * randoms.size * randoms.size) * (0.25 + 0.75 * burst + 0.14 * age) * (is_stem ? 0.8 : 1.0);
    Particle fire = billow(blast.position + blast.reach * offset + age * wind, blast.reach * radius * mix(0.8, 1.0, aloof),
                           skylit(mix(soot, ash, 0.6 * min(life, 1.0))), 1.0, life, randoms);
    fire.opacity = 1.0 - smoothstep(0.45, 1.0, life);
    fire.heat = (1.25 + 0.3 * randoms.size) * exp(-age * (0.5 + out_from_middle + 3.0 * randoms.spin * randoms.spin));
    fire.underlight = 0.5 * firelight * exp(-1.2 * age);
    return fire;
}

// 2 flashes, 24 billows of dust along the ground, 46 of fire, 42 sparks and 14 shards.
Particle explosion(Emitter blast, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float size = blast.reach;
    if (index < 2u) {
        Particle flash =
            particle_of(index == 0u ? shape_glow : shape_star, blast.position + 0.25 * size * upwards,
                        1.6 * size, index == 0u ? firelight : spark_light,
                        index == 0u ? 1.6 * exp(-12.0 * blast.age) : 3.0 * exp(-30.0 * blast.age));
        flash.spin = randoms.spin;
        return flash;
    }
    if (index < 26u) {
        float angle = whole_turn * (float(index) + randoms.spin) / 24.0;
        float radius = size * (0.1 + 0.07 * randoms.size) * (1.0 + 0.6 * blast.age);
        vec2 away = size * (0.95 + 0.3 * randoms.speed) * (1.0 - exp(-6.0 * blast.age)) * vec2(cos(angle), sin(angle));
        float ground = terrain_below(view.eye + blast.position + 0.01 * upwards) - view.eye.z;
        Particle dust = billow(vec3(blast.position.xy + away, ground + 0.6 * radius), radius, skylit(vec3(0.2, 0.17, 0.14)),
                               0.6, blast.age / (1.2 + randoms.life), randoms);
        dust.colour += 0.3 * firelight * exp(-4.0 * blast.age);
        return dust;
    }
    if (index < 72u) {
        return fireball(blast, index < 36u, randoms);
    }
    vec3 velocity = vec3(randoms.way.xy, 0.25 + abs(randoms.way.z)) * (1.0 + 1.6 * randoms.speed) * (3.0 + size);
    if (index < 114u) {
        return spark(blast.position, 1.7 * velocity, 0.02 + 0.03 * randoms.size, blast.age,
                     blast.age / (0.7 + 1.5 * randoms.life));
    }
    return shard(blast.position, 0.8 * velocity, 0.1 + 0.2 * randoms.size,
                 skylit(vec3(0.08)) + 0.3 * firelight * exp(-4.0 * blast.age), blast.age, blast.age / 2.5, randoms);
}

// A glow, a star, a long flame and 5 short ones round it, and 16 sparks.
Particle muzzle_flash(Emitter gun, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float life = gun.age / gun.seconds;
    // Close to the eye it shrinks, so as not to hide the target.
    float size = min(0.5 * min(gun.reach, 1.0), 0.2 * length(gun.position));
    float bright = 1.0 - smoothstep(0.2, 0.9, life);
    if (index < 2u) {
        Particle flash = particle_of(
            index == 0u ? shape_glow : shape_star, gun.position + 0.25 * size * gun.direction,
            size * (index == 0u ? 1.3 : 0.8), index == 0u ? firelight : spark_light, 0.45 * bright);
        flash.spin = whole_turn * randoms.spin;
        return flash;
    }
    if (index < 8u) {
        vec3 half_way = size * (0.7 + 0.5 * life) *
                        (index == 2u ? 0.75 * gun.direction : 0.22 * gun.direction + 0.25 * randoms.way);
        Particle flame = particle_of(shape_tongue, gun.position + half_way,
                                     size * (index == 2u ? 0.26 : 0.13), vec3(0.0), bright);
        flame.stretch = 0.8 * half_way;
        flame.heat = 1.35 - 0.6 * life;
        return flame;
    }
    return spark(gun.position, (gun.direction + 0.3 * randoms.way) * size * (12.0 + 32.0 * randoms.speed),
                 0.014 * size, gun.age, life);
}

// A faint line the whole way, in pieces that each have their own depth, and a bright dash that runs along it.
Particle tracer(Emitter shot, uint index) {
    // The pieces lengthen away from the gun, where the camera is.
    vec3 knots = (float(index) + vec3(0.0, 1.0, 2.0)) / float(particles_of(effect_tracer) + 1u);
    knots *= knots;
    float life = shot.age / shot.seconds;
    float from_dash = (sqrt(knots.y) - 0.25 - 0.9 * life) / 0.22;
    Particle piece =
        particle_of(shape_beam, shot.position + 0.5 * (knots.x + knots.z) * shot.reach * shot.direction,
                    0.022, spark_light, 0.1 * (1.0 - life) + exp(-from_dash * from_dash));
    piece.stretch = 0.5 * (knots.z - knots.x) * shot.reach * shot.direction;
    return piece;
}

// A flash, 2 billows of dust and 21 sparks.
Particle sparks(Emitter hit, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    if (index < 1u) {
        Particle flash = particle_of(shape_star, hit.position + 0.1 * hit.direction, 0.45, spark_light,
                                     exp(-22.0 * hit.age));
        flash.spin = whole_turn * randoms.spin;
        return flash;
    }
    float life = hit.age / (hit.seconds * (0.35 + 0.65 * randoms.life));
    if (index < 3u) {
        vec3 drift = (0.1 + 0.35 * sqrt(life)) * (hit.direction + 0.4 * randoms.way);
        return billow(hit.position + drift, 0.1 + 0.25 * life, skylit(vec3(0.3)), 0.4, life, randoms);
    }
    vec3 velocity = (hit.direction + 0.9 * randoms.way + 0.3 * upwards) * (1.5 + 4.0 * randoms.speed);
    return spark(hit.position, velocity, 0.012, hit.age, life);
}
