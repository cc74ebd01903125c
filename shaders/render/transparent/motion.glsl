// What the effects are made of: chance, and paths in closed form.
#include "shaders/render/ground_height.glsl"
#include "shaders/render/transparent/particle.glsl"

const float whole_turn = 6.2831853;
const vec3 upwards = vec3(0.0, 0.0, 1.0);
const vec3 gravity = vec3(0.0, 0.0, -9.8);
const vec3 wind = vec3(0.5, 0.25, 0.0);  // m/s

const vec3 firelight = vec3(1.0, 0.33, 0.06);
const vec3 spark_light = vec3(4.2, 2.3, 0.35);
const vec3 ice_light = vec3(0.45, 0.78, 1.15);
const vec3 soot = vec3(0.045, 0.04, 0.036);  // albedos
const vec3 ash = vec3(0.13, 0.12, 0.11);

// A particle's own numbers.
struct ParticleRandoms {
    vec3 way;  // evenly spread over the unit sphere
    float speed;
    float size;
    float life;
    float spin;
};

ParticleRandoms randoms_of(uint seed) {
    vec4 first = random4(seed);
    vec4 second = random4(~seed);
    float height = 2.0 * first.x - 1.0;
    vec2 around = sqrt(max(1.0 - height * height, 0.0)) * vec2(cos(whole_turn * first.y), sin(whole_turn * first.y));
    return ParticleRandoms(vec3(around, height), first.z, second.x, second.y, second.z);
}

// For a particle that is born again and again: how far through its life it is. Each life has its own randoms.
float relive(float lives, uint seed, out ParticleRandoms randoms) {
    randoms = randoms_of(seed + 7919u * uint(lives));
    return fract(lives);
}

// 1 in the middle of a life from 0 to 1, and 0 outside it.
float presence(float life, float risen, float fading) {
    return smoothstep(0.0, risen, life) * (1.0 - smoothstep(fading, 1.0, life));
}

// Something that gives no light of its own, in the hour's light.
vec3 skylit(vec3 albedo) {
    return albedo * (air.sky_light + 0.5 * air.moonlight);
}

// Throws a particle through air that takes away `drag` of its speed a second, until it meets the ground. It
// is stretched along the way that it covers in `blur` seconds.
void throw_particle(inout Particle particle, vec3 velocity, float drag, float seconds, float blur) {
    vec3 terminal = gravity / drag;
    float left = exp(-drag * seconds);
    float start = particle.position.z;
    particle.position += terminal * seconds + (velocity - terminal) * (1.0 - left) / drag;
    float ground = particle.radius + terrain_below(view.eye + vec3(particle.position.xy, start)) - view.eye.z;
    particle.stretch =
        particle.position.z > ground ? mix(terminal, velocity, left) * min(blur, 0.5 * seconds) : vec3(0.0);
    particle.position.z = max(particle.position.z, ground);
}

Particle spark(vec3 from, vec3 velocity, float radius, float seconds, float life) {
    Particle particle = particle_of(shape_drop, from, radius, mix(spark_light, 2.0 * firelight, min(life, 1.0)),
                                    presence(life, 0.01, 0.6));
    throw_particle(particle, velocity, 1.8, seconds, 0.022);
    return particle;
}

Particle shard(vec3 from, vec3 velocity, float radius, vec3 colour, float seconds, float life, ParticleRandoms randoms) {
    Particle particle = particle_of(shape_shard, from, radius * presence(life, 0.02, 0.75), colour, 1.0);
    throw_particle(particle, velocity, 0.9, seconds, 0.0);
    particle.spin = whole_turn * randoms.spin + 14.0 * (randoms.size - 0.5) * seconds;
    particle.change = 1.5 * seconds + randoms.life;
    return particle;
}

// It turns slowly, and wears away towards the end of its life.
Particle billow(vec3 position, float radius, vec3 colour, float opacity, float life, ParticleRandoms randoms) {
    Particle particle = particle_of(shape_billow, position, radius, colour, opacity * presence(life, 0.03, 0.55));
    particle.spin = whole_turn * randoms.spin + 2.5 * (randoms.size - 0.5) * life;
    particle.change = life;
    return particle;
}

// A flame that stands on `foot`.
Particle tongue(vec3 foot, float radius, float height, float heat, float seconds) {
    vec3 half_way = (upwards + 0.2 * wind) * 0.5 * height;
    Particle particle = particle_of(shape_tongue, foot + half_way, radius, vec3(0.0), 1.0);
    particle.stretch = half_way * max(1.0 - radius / max(height, 1e-3), 0.05);
    particle.heat = heat;
    particle.change = mod(seconds, 600.0);
    return particle;
}

Particle glint(vec3 position, float radius, float life) {
    return particle_of(shape_star, position, radius * presence(life, 0.4, 0.5), 3.0 * ice_light, 1.0);
}

// A jet's particles leave over this time, so that puffs given this often or more make an unbroken stream.
const float puff_seconds = 0.1;
const float flight_seconds = 0.8;

struct JetPlace {
    vec3 position;
    vec3 stretch;
    float radius;
    float life;
};

// It leaves the nozzle thin and fast, then slows and swells.
JetPlace along_jet(Emitter jet, uint index, ParticleRandoms randoms, float spread) {
    float seconds = jet.age - puff_seconds * (float(index % 12u) + randoms.spin) / 12.0;
    float life = seconds / (flight_seconds * (0.75 + 0.25 * randoms.life));
    float left = exp(-2.2 * max(life, 0.0));
    float gone = (1.0 - left) * (0.95 + 0.25 * randoms.speed);
    return JetPlace(jet.position + jet.reach * gone * (jet.direction + spread * gone * randoms.way),
                    jet.direction * jet.reach * min(0.035 * left * left, 0.7 * gone),
                    0.05 + jet.reach * gone * (0.06 + 0.045 * gone) * (0.7 + 0.6 * randoms.size), life);
}
