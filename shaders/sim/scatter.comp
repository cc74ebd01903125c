// Copies the state into cell order. Those who are gone drop out, and the dead among them become corpses.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(binding = sim_own_unit, r32ui) uniform restrict readonly uimageBuffer rank_texels;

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

#if STORES_TO_BLOCKS
// llvmpipe stores to a block faster than to an image, but its blocks hold fewer texels.
layout(std430, binding = sim_own_block) restrict writeonly buffer SortedBodiesBlock {
    uvec4 sorted_body_block[];
};
layout(std430, binding = sim_second_own_block) restrict writeonly buffer SortedMotionsBlock {
    uvec4 sorted_motion_block[];
};
#define store_sorted(block, image, index, texel) block[index] = texel
#else
#define store_sorted(block, image, index, texel) imageStore(image, int(index), texel)
#endif

void main() {
    uint index = linear_thread();
    if (index >= headcount.unsorted) {
        return;
    }
    uvec4 texel = current_body(index);
    Body body = unpack_body(texel);
#if WITH_MOTION
    uvec4 motion = current_motion(index);
    if (body.gone && body.state == state_dying) {
        lay_corpse(texel, motion);
    }
#endif
    if (!body.gone) {
        uint sorted = cell_end(grid_entry_at(body.position) - 1u) + imageLoad(rank_texels, int(index)).x;
        store_sorted(sorted_body_block, sorted_body_image, sorted, texel);
#if WITH_MOTION
        store_sorted(sorted_motion_block, sorted_motion_image, sorted, motion);
#endif
    }
}
