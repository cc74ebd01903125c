// Stores each quad at its place in the order of depth, and marks the columns and rows of tiles that it spans.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/quad_taps.glsl"
#include "shaders/render/strips.glsl"

layout(local_size_x = 64) in;

void main() {
    if (plan.first_quad + gl_GlobalInvocationID.x >= plan.quad_end) {
        return;
    }
    uint rank = traced_quads[gl_GlobalInvocationID.x].rank;
    uint number = rank >> 16u;
    for (uint bucket = 0u; bucket < (rank & 0xFFFFu); ++bucket) {
        number += quads_by_depth[bucket];
    }
    uvec4 bounds = traced_quads[gl_GlobalInvocationID.x].unsorted_bounds;
    traced_quads[number].bounds = bounds;
    mark_strips(number, unpack_halves(bounds.x), unpack_halves(bounds.y));
    store_taps(bounds.w, number);
}
