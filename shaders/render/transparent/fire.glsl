// The effects that burn. Each gives particle number `index` of an emitter.
#include "shaders/render/transparent/motion.glsl"

// 1 glow, 7 standing flames, 12 that break away, 20 sparks and 24 billows of smoke.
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
        return tongue(foot, size * (is_middle ? 0.7 : 0.42), height,
                      is_middle ? 1.12 : 0.78 + 0.2 * randoms.speed, fire.age);
    }
    if (index < 20u) {
        float life = relive(1.5 * fire.age + float(index) / 12.0, seed, randoms);
        vec3 foot = fire.position + size * vec3((0.5 - 0.25 * life) * randoms.way.xy, 0.6 + (1.3 + randoms.speed) * life);
        float radius = size * (0.16 + 0.14 * randoms.size) * presence(life, 0.15, 0.2);
        return tongue(foot + 0.5 * size * life * life * wind, radius, 3.2 * radius, 0.95 - 0.45 * life, fire.age);
    }
    if (index < 40u) {
        float life = relive((0.4 + 0.3 * randoms.life) * fire.age + randoms.spin, seed, randoms);
        float swirl = 7.0 * life + whole_turn * randoms.spin;
        vec3 way = vec3(randoms.way.xy + 0.35 * vec2(cos(swirl), sin(swirl)), 3.0 + 3.0 * randoms.speed) + 2.0 * life * wind;
        Particle ember = particle_of(shape_drop, fire.position + size * (0.5 * upwards + life * way), 0.013,
                                     mix(spark_light, 2.0 * firelight, life), presence(life, 0.1, 0.6));
        ember.stretch = 0.007 * (way + 2.0 * vec3(-sin(swirl), cos(swirl), 0.0));
        return ember;
    }
    float life = relive(0.2 * fire.age + float(index) / 24.0, seed, randoms);
    vec3 drift = vec3((0.15 + 0.9 * life) * randoms.way.xy, 1.7 + 7.5 * life) + 5.0 * life * life * wind;
    Particle smoke = billow(fire.position + size * drift, size * (0.4 + 1.4 * life) * (0.8 + 0.4 * randoms.size),
                            moonlit(vec3(0.19)), 0.45 * smoothstep(0.0, 0.12, life), life, randoms);
    smoke.underlight = 0.9 * firelight * exp(-5.0 * life);
    return smoke;
}

// 12 billows that cool to smoke, 2 glows and 10 sparks.
Particle flame_jet(Emitter jet, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    JetPlace place = along_jet(jet, index, randoms, index < 14u ? 0.13 : 0.3);
    vec3 position = place.position + 0.13 * jet.reach * pow(clamp(place.life, 1e-3, 1.0), 3.0) * upwards;
    if (index < 12u) {
        Particle fire = billow(position, place.radius, moonlit(vec3(0.07)), 1.0, place.life, randoms);
        fire.opacity = place.life > 0.0 ? 0.9 * (1.0 - smoothstep(0.5, 1.0, place.life)) : 0.0;
        fire.stretch = place.stretch;
        fire.heat = (1.05 + 0.4 * randoms.spin) * (1.0 - smoothstep(0.0, 1.15, place.life));
        fire.underlight = 0.2 * firelight;
        return fire;
    }
    if (index < 14u) {
        return particle_of(shape_glow, position, 3.0 * place.radius, firelight, 0.1 * presence(place.life, 0.1, 0.4));
    }
    Particle ember = particle_of(shape_drop, position, 0.016, spark_light,
                                 presence(place.life, 0.2, 0.6) * step(0.5, randoms.size));
    ember.stretch = place.stretch + 0.03 * randoms.way;
    return ember;
}

// Billows burst out to the blast's radius, cool from the rim inwards, and rise as a head of smoke on a stem.
Particle fireball(Emitter blast, bool is_stem, ParticleRandoms randoms) {
    float life = blast.age / (blast.seconds * (0.7 + 0.3 * randoms.life));
    float burst = 1.0 - exp(-9.0 * blast.age);
    float out_from_middle = is_stem ? 0.2 : 0.25 + 0.6 * sqrt(randoms.speed);
    float rise = (is_stem ? 0.6 * randoms.speed : 0.4 + 0.45 * abs(randoms.way.z)) * blast.age * (1.0 - 0.12 * blast.age);
    vec3 offset = vec3(randoms.way.xy, abs(randoms.way.z)) * out_from_middle * burst + rise * upwards;
    float radius = (0.15 + 0.2 * randoms.size * randoms.size) * (0.25 + 0.75 * burst + 0.2 * blast.age);
    Particle fire = billow(blast.position + blast.reach * offset + blast.age * wind, blast.reach * radius,
                           moonlit(vec3(0.05)), 1.0, life, randoms);
    fire.opacity = 1.0 - smoothstep(0.55, 1.0, life);
    fire.heat = (1.25 + 0.35 * randoms.size) *
                exp(-blast.age * (0.35 + out_from_middle + 5.0 * randoms.spin * randoms.spin * randoms.spin));
    fire.underlight = 0.55 * firelight * exp(-1.3 * blast.age);
    return fire;
}

// 2 flashes, 40 pieces of shock ring, 32 billows of dust behind it, 80 of fire, 14 spikes of flame,
// 60 sparks and 28 shards.
Particle explosion(Emitter blast, uint index, uint seed) {
    ParticleRandoms randoms = randoms_of(seed);
    float size = blast.reach;
    vec3 ground = vec3(blast.position.xy, terrain_below(view.eye + blast.position + 0.01 * upwards) - view.eye.z);
    if (index < 2u) {
        Particle flash =
            particle_of(index == 0u ? shape_glow : shape_star, blast.position + 0.25 * size * upwards,
                        2.0 * size, index == 0u ? firelight : spark_light,
                        index == 0u ? 1.6 * exp(-8.0 * blast.age) : 3.0 * exp(-24.0 * blast.age));
        flash.spin = randoms.spin;
        return flash;
    }
    if (index < 74u) {
        bool is_dust = index >= 42u;
        float angle = whole_turn * (is_dust ? (float(index) + randoms.spin) / 32.0 : float(index) / 40.0);
        vec3 outwards = vec3(cos(angle), sin(angle), 0.0);
        if (is_dust) {
            float radius = size * (0.07 + 0.07 * randoms.size) * (1.0 + blast.age);
            vec3 place = ground + size * (1.0 + 0.3 * randoms.speed) * (1.0 - exp(-5.0 * blast.age)) * outwards;
            Particle dust = billow(place + 0.6 * radius * upwards, radius, moonlit(vec3(0.2, 0.17, 0.14)), 0.55,
                                   blast.age / (1.2 + randoms.life), randoms);
            dust.colour += 0.5 * firelight * exp(-3.0 * blast.age);
            return dust;
        }
        float ring = 1.7 * size * (1.0 - exp(-6.0 * blast.age));
        Particle wave =
            particle_of(shape_beam, ground + ring * outwards + (0.3 + 0.25 * ring / size) * upwards,
                        0.035 * size, vec3(2.5, 1.9, 1.2), 0.7 * presence(blast.age / 0.45, 0.05, 0.06));
        wave.stretch = ring * whole_turn / 40.0 * cross(upwards, outwards);
        return wave;
    }
    if (index < 154u) {
        return fireball(blast, index < 88u, randoms);
    }
    if (index < 168u) {
        float angle = whole_turn * (float(index) + randoms.spin) / 14.0;
        vec3 way = normalize(vec3(cos(angle), sin(angle), 0.15 + float(index % 3u) * randoms.life)) * size *
                   (1.0 + 0.5 * randoms.speed);
        float shot = 1.0 - exp(-14.0 * blast.age);
        Particle spike = particle_of(shape_tongue, blast.position + (0.7 * shot + 0.7 * blast.age) * way,
                                     0.2 * size * presence(blast.age / 0.45, 0.05, 0.3), vec3(0.0), 1.0);
        spike.stretch = 0.45 * shot * way;
        spike.heat = 1.2 - blast.age;
        spike.change = 2.0 * blast.age;
        return spike;
    }
    vec3 velocity = vec3(randoms.way.xy, 0.25 + abs(randoms.way.z)) * (1.0 + 1.6 * randoms.speed) * (3.0 + size);
    if (index < 228u) {
        return spark(blast.position, 1.7 * velocity, 0.025 + 0.035 * randoms.size, blast.age,
                     blast.age / (0.7 + 1.5 * randoms.life));
    }
    return shard(blast.position, 0.8 * velocity, 0.12 + 0.25 * randoms.size,
                 moonlit(vec3(0.08)) + 0.5 * firelight * exp(-2.5 * blast.age), blast.age,
                 blast.age / blast.seconds, randoms);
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
        return billow(hit.position + drift, 0.1 + 0.25 * life, moonlit(vec3(0.3)), 0.4, life, randoms);
    }
    vec3 velocity = (hit.direction + 0.9 * randoms.way + 0.3 * upwards) * (1.5 + 4.0 * randoms.speed);
    return spark(hit.position, velocity, 0.012, hit.age, life);
}
