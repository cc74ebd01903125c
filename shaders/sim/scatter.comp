// Copies the state into cell order. Those who are gone drop out, and the dead among them become corpses.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

#if WITH_MOTION
layout(binding = sim_corpse_body_unit, rgba32ui) uniform restrict writeonly uimage2D corpse_bodies;
layout(binding = sim_corpse_motion_unit, rgba32ui) uniform restrict writeonly uimage2D corpse_motions;

layout(std430, binding = sim_corpses_block) restrict buffer CorpsesBlock {
    uint corpses_in_use;
    uint corpses_ever;
    uint corpse_mask;
};

void lay_corpse(uvec4 body, uvec4 motion) {
    uint slot = atomicAdd(corpses_ever, 1u) & corpse_mask;
    atomicMax(corpses_in_use, slot + 1u);
    imageStore(corpse_bodies, state_texel(slot), body);
    imageStore(corpse_motions, state_texel(slot), motion);
}
#endif

void main() {
    uint index = linear_thread();
    if (index >= headcount.unsorted) {
        return;
    }
    uvec4 texel = body_texel(index);
    Body body = unpack_body(texel);
#if WITH_MOTION
    uvec4 motion = motion_texel(index);
    if (body.gone && body.state == state_dying) {
        lay_corpse(texel, motion);
    }
#endif
    if (!body.gone) {
        ivec2 sorted = state_texel(atomicAdd(cell_ends[grid_entry_at(body.position)], 1u));
        imageStore(new_bodies, sorted, texel);
#if WITH_MOTION
        imageStore(new_motions, sorted, motion);
#endif
    }
}
