// Stores each quad at its place in the order of depth, and marks the columns and rows of tiles that it spans.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/traced.glsl"

layout(local_size_x = 64) in;

void main() {
    if (gl_GlobalInvocationID.x >= plan.traced_quads) {
        return;
    }
    uvec2 rank = traced_quads[gl_GlobalInvocationID.x].rank;
    uint number = rank.y;
    for (uint bucket = 0u; bucket < rank.x; ++bucket) {
        number += quads_by_depth[bucket];
    }
    uint reference = long_list[quad_slot(gl_GlobalInvocationID.x)];
    Impostor impostor = impostor_of(instance_of(reference), true);
    Footprint footprint = footprint_of(impostor);
    ivec2 first = ivec2(footprint.low + 0.5);  // the pixels whose centres are within it
    ivec2 end = ivec2(footprint.high + 0.5);
    traced_quads[number].impostor = impostor;
    traced_quads[number].bounds =
        uvec4(pack_halves(first.x, first.y), pack_halves(end.x, end.y), floatBitsToUint(footprint.depth), reference);

    ivec2 end_tile = (end + tile_side - 1) / tile_side;
    for (int axis = 0; axis < 2; ++axis) {
        for (int strip = first[axis] / tile_side; strip < end_tile[axis]; ++strip) {
            atomicOr(strips[strip_slots(ivec2(strip), number / 32u)[axis]], 1u << (number % 32u));
        }
    }
}
