// Writes the routes that have changed in this tick, each into a square of ground texels.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_ground.h"
#include "shaders/shared/zombie.h"

layout(local_size_x = 128) in;

layout(location = 0) uniform uvec3 run;  // the first change, their count, and the bits of a square's side
layout(binding = sim_own_unit, r32ui) uniform restrict uimage2DArray grounds;
layout(std430, binding = sim_own_block) restrict readonly buffer ChangesBlock {
    uvec2 changes[];  // the first node; the routing bits, with the layer in place of the walls
};

void main() {
    uint thread = linear_thread();
    if (thread >> (2u * run.z) < run.y) {
        uvec2 change = changes[run.x + (thread >> (2u * run.z))];
        ivec2 within = ivec2(uvec2(thread, thread >> run.z) & ((1u << run.z) - 1u));
        ivec3 texel = ivec3(unpack_halves(change.x) + within, (change.y >> 16u) & 255u);
        imageStore(grounds, texel, (imageLoad(grounds, texel) & ~routing_bits) | (change.y & routing_bits));
    }
}
