// Puts the points of benchmarks/repulsion.hpp at random in a square.
#include "shaders/sim/exact.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(location = 0) uniform uint seed;
layout(location = 1) uniform int half_side;
layout(location = 2) uniform int middle;

void main() {
    uint id = linear_thread();
    if (id < headcount.in_use) {
        ivec2 position = middle + random_offset(scramble(id + seed), ivec2(half_side));
        imageStore(bodies, state_texel(id), uvec4(uvec2(position), id, 0u));
    }
}
