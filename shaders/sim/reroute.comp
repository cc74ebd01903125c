// Writes the ground texels whose routes have changed in this tick.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/zombie.h"

layout(local_size_x = 128) in;

layout(location = 0) uniform uint change_count;
layout(binding = sim_own_unit, r32ui) uniform restrict writeonly uimage2D grounds;
layout(std430, binding = sim_own_block) restrict readonly buffer ChangesBlock {
    uvec2 changes[];  // a node and its texel
};

void main() {
    uint index = linear_thread();
    if (index < change_count) {
        uvec2 change = changes[index];
        imageStore(grounds, unpack_halves(change.x), uvec4(change.y));
    }
}
