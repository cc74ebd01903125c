// A pass reads one pair of state textures and writes the other.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_grid.h"
#include "shaders/shared/zombie.h"

layout(binding = sim_body_unit) uniform usampler2D bodies;
layout(binding = sim_motion_unit) uniform usampler2D motions;
layout(binding = sim_body_unit, rgba32ui) uniform restrict uimage2D new_bodies;
layout(binding = sim_motion_unit, rgba32ui) uniform restrict uimage2D new_motions;

layout(std430, binding = sim_headcount_block) restrict buffer HeadcountBlock {
    Headcount headcount;
};

uvec4 body_texel(uint index) {
    return texelFetch(bodies, state_texel(index), 0);
}

uvec4 motion_texel(uint index) {
    return texelFetch(motions, state_texel(index), 0);
}

void store_zombie(uint index, Body body, Motion motion) {
    imageStore(new_bodies, state_texel(index), pack_body(body));
    imageStore(new_motions, state_texel(index), pack_motion(motion));
}
