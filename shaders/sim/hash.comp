// Sums a hash of each zombie's state, so that their order doesn't matter.
#include "shaders/sim/exact.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = sim_own_block) restrict buffer HashBlock {
    uint sums[2];
};

uvec2 absorb(uvec2 hash, uvec4 texel) {
    for (int word = 0; word < 4; ++word) {
        hash = uvec2(scramble(hash.x ^ texel[word]), scramble(hash.y + texel[word]));
    }
    return hash;
}

void main() {
    uvec2 sum = uvec2(0u);
    uint first = linear_thread() * ZOMBIES_A_THREAD;
    uint end = min(first + ZOMBIES_A_THREAD, headcount.in_use);
    for (uint index = first; index < end; ++index) {
        uvec4 body = current_body(index);
        uvec2 hash = absorb(uvec2(0x9E3779B9u, 0x85EBCA6Bu), body);
#if WITH_MOTION
        hash = absorb(hash, current_motion(index));
#endif
        sum += unpack_body(body).gone ? uvec2(0u) : hash;
    }
    atomicAdd(sums[0], sum.x);
    atomicAdd(sums[1], sum.y);
}
