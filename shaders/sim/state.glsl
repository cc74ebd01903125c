// The state: the current textures, which the step writes, and their copy in the grid's order, which it reads.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_grid.h"
#include "shaders/shared/zombie.h"

layout(binding = sim_body_unit, rgba32ui) uniform restrict uimage2D bodies;
layout(binding = sim_motion_unit, rgba32ui) uniform restrict uimage2D motions;
layout(binding = sim_sorted_body_unit, rgba32ui) uniform restrict uimageBuffer sorted_body_image;
layout(binding = sim_sorted_motion_unit, rgba32ui) uniform restrict uimageBuffer sorted_motion_image;

layout(std430, binding = sim_headcount_block) restrict buffer HeadcountBlock {
    TexelCounts headcount;
};

uvec4 current_body(uint index) {
    return imageLoad(bodies, state_texel(index));
}

uvec4 current_motion(uint index) {
    return imageLoad(motions, state_texel(index));
}

#if GPU_KERNELS
layout(binding = sim_sorted_body_unit) uniform usamplerBuffer sorted_bodies;
layout(binding = sim_sorted_motion_unit) uniform usamplerBuffer sorted_motions;
#define fetch_sorted(sampler, image, index) texelFetch(sampler, int(index))
#else
// llvmpipe compiles a shader that samples a buffer anew for each sampler state that earlier shaders leave.
#define fetch_sorted(sampler, image, index) imageLoad(image, int(index))
#endif

uvec4 sorted_body(uint index) {
    return fetch_sorted(sorted_bodies, sorted_body_image, index);
}

uvec4 sorted_motion(uint index) {
    return fetch_sorted(sorted_motions, sorted_motion_image, index);
}

void store_zombie(uint index, Body body, Motion motion) {
    imageStore(bodies, state_texel(index), pack_body(body));
    imageStore(motions, state_texel(index), pack_motion(motion));
}
