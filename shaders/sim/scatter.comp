// Copies the state into cell order. Those who are gone drop out.
#include "shaders/sim/corpses.glsl"
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(binding = sim_own_unit, r32ui) uniform restrict readonly uimageBuffer rank_texels;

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
#if WITH_MOTION
    put_corpses_in_use(index);
#endif
    if (index >= headcount.unsorted) {
        return;
    }
    uvec4 texel = current_body(index);
    Body body = unpack_body(texel);
    if (!body.gone) {
        uint sorted = cell_end(grid_entry_at(body.position) - 1u) + imageLoad(rank_texels, int(index)).x;
        store_sorted(sorted_body_block, sorted_body_image, sorted, texel);
#if WITH_MOTION
        store_sorted(sorted_motion_block, sorted_motion_image, sorted, current_motion(index));
#endif
    }
}
