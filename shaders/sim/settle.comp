// Makes ground of the corpses that have fallen, in a box of the heaps' cells.
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_rules.h"

layout(local_size_x = 8, local_size_y = 8) in;

layout(location = 0) uniform ivec4 box;  // its first cell, and its size
layout(binding = sim_own_unit, r32ui) uniform restrict readonly uimage2D fallen;
layout(binding = sim_corpse_body_unit, r32ui) uniform restrict writeonly uimage2D heaps;

const int stepped_over = heap_units / 5;  // so that a few bodies lift nobody

void main() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(place, box.zw))) {
        return;
    }
    uint corners = 0u;
    for (int corner = 0; corner < 4; ++corner) {
        int heap = int(imageLoad(fallen, box.xy + place + ivec2(corner & 1, corner >> 1)).r);
        corners |= uint(clamp((heap - stepped_over) / (heap_units / height_units), 0, 255)) << (8 * corner);
    }
    imageStore(heaps, box.xy + place, uvec4(corners));
}
