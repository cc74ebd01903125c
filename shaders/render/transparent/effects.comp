// A row of groups for each of the frame's effects, and a thread for each of its particles.
#include "shaders/render/transparent/fire.glsl"
#include "shaders/render/transparent/ice_and_blood.glsl"
#include "shaders/render/transparent/wall_stop.glsl"

layout(local_size_x = 32) in;
layout(std430, binding = emitters_binding) readonly buffer Emitters { Emitter emitters[]; };

Particle particle_from(Emitter emitter, uint index, uint seed) {
    switch (emitter.kind) {
        case effect_camp_fire: return camp_fire(emitter, index, seed);
        case effect_flame: return flame_jet(emitter, index, seed);
        case effect_frost: return frost_jet(emitter, index, seed);
        case effect_explosion: return explosion(emitter, index, seed);
        case effect_blood: return blood(emitter, index, seed);
        case effect_muzzle_flash: return muzzle_flash(emitter, index, seed);
        case effect_tracer: return tracer(emitter, index);
        case effect_sparks: return sparks(emitter, index, seed);
        default: return shatter(emitter, index, seed);
    }
}

void main() {
    Emitter emitter = emitters[gl_WorkGroupID.y];
    uint index = gl_GlobalInvocationID.x;
    if (index < particles_of(emitter.kind)) {
        uint seed = scramble(scramble(emitter.seed) + index);
        Particle particle = particle_from(emitter, index, seed);
        // A tracer's reach is where its shot ended. Sparks start on a wall, so the walk starts a little off it.
        if (emitter.kind != effect_tracer) {
            stop_at_walls(particle, emitter.position + (emitter.kind == effect_sparks ? 0.05 : 0.0) * emitter.direction);
            fit_between_walls(particle, emitter.position);
        }
        emit(particle, seed);
    }
}
