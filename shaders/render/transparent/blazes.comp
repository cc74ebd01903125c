// The flames that stand over a burning crowd, and its column of smoke, with a thread to a particle.
#include "shaders/render/transparent/motion.glsl"
#include "shaders/render/transparent/wall_stop.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = blazes_binding) readonly buffer Blazes { Blaze blazes[]; };

const uint tongues = 16u;  // of a blaze; the rest of its particles are its column
const uint balls = 4u;
const float rising_seconds = 13.0;  // from a column's foot to its top

// The flames of many bodies join. These also stand in for their own, where those are beyond the cap.
Particle joined_flame(Blaze blaze, uint index, uint seed) {
    ParticleRandoms randoms;
    float life = relive(0.7 * view.seconds + random4(seed).x, seed, randoms);
    float size = presence(life, 0.3, 0.6) * smoothstep(5.0, 25.0, blaze.flames - 2.0 * float(index));
    vec2 away = blaze.spread * (2.0 * vec2(randoms.speed, randoms.spin) - 1.0);
    vec3 foot = blaze.position + vec3(away, 0.5 + 0.6 * life);
    size *= smoothstep(4.0, 11.0, length(foot));  // Near the eye it would hide the fight.
    return tongue(foot, size * (0.7 + 0.4 * randoms.size),
                  size * (2.4 + 1.8 * randoms.size), 0.9 + 0.25 * randoms.life, view.seconds);
}

// And they roll up in balls that cool to soot.
Particle ball(Blaze blaze, uint index, uint seed) {
    ParticleRandoms randoms;
    float life = relive(0.5 * view.seconds + random4(blaze.seed).x + float(index) / float(balls), seed, randoms);
    float size = min(0.35 * blaze.spread, 1.5);
    vec3 place = blaze.position + vec3(2.0 * size * randoms.way.xy, 1.8 + size * life * (2.0 + 2.0 * life));
    Particle fire = billow(place + life * life * wind, size * (0.4 + 0.3 * randoms.size + life), skylit(soot),
                           smoothstep(0.0, 0.12, life) * smoothstep(15.0, 40.0, blaze.flames), life, randoms);
    fire.heat = 1.2 * (1.0 - smoothstep(-0.1, 0.8, life));
    fire.underlight = 0.4 * firelight;
    return fire;
}

// Squares side by side make one column, taller and wider, so each gives only some of its billows.
Particle column(Blaze blaze, uint index, uint seed) {
    ParticleRandoms randoms;
    float turn = float(index) / float(particles_a_blaze - tongues - balls);
    float life = relive(view.seconds / rising_seconds + random4(blaze.seed).y + turn, seed, randoms);
    float height = min(9.0 * pow(blaze.smoke_around, 0.32), 80.0);
    float risen = life * (0.5 + 0.5 * life);
    vec3 drift = vec3(0.1 * risen * randoms.way.xy, risen) + 0.7 * risen * risen * wind;
    float burning = blaze.flames / blaze.smoke;
    float kept = smoothstep(-0.2, 0.0, 3.2 * blaze.smoke / blaze.smoke_around - 0.2 - randoms.speed);
    float opacity = smoothstep(0.0, 0.06, life) * smoothstep(2.0, 25.0, blaze.smoke_around) * kept *
                    mix(0.5, 1.0, max(burning, life)) * smoothstep(0.0, 1.5, 1.5 * blaze.seconds - life * rising_seconds);
    Particle smoke = billow(blaze.position + vec3(1.5 * randoms.way.xy, 3.0) + height * drift,
                            (1.0 + height * (0.03 + 0.2 * risen)) * (0.85 + 0.3 * randoms.size),
                            skylit(mix(soot, ash, life)), opacity, life, randoms);
    smoke.underlight = 0.7 * sqrt(burning) * exp(-3.0 * risen) * firelight;
    return smoke;
}

void main() {
    Blaze blaze = blazes[gl_GlobalInvocationID.x / particles_a_blaze];
    uint index = gl_GlobalInvocationID.x % particles_a_blaze;
    if (blaze.shown > 0.0) {
        uint seed = scramble(blaze.seed + index);
        Particle particle = index < tongues           ? joined_flame(blaze, index, seed)
                            : index < tongues + balls ? ball(blaze, index, seed)
                                                      : column(blaze, index, seed);
        particle.opacity *= blaze.shown;
        stop_at_walls(particle, blaze.position + upwards);
        fit_between_walls(particle, blaze.position + upwards);
        emit(particle, seed);
    }
}
