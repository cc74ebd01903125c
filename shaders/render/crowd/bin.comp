// Stores each quad at its place in the order of depth, and marks the columns and rows of tiles that it spans.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/traced.glsl"
#include "shaders/render/strips.glsl"

layout(local_size_x = 64) in;

void main() {
    uint size_rank = mesh_count() + gl_GlobalInvocationID.x;
    if (size_rank >= plan.quad_end) {
        return;
    }
    uvec2 rank = traced_quads[gl_GlobalInvocationID.x].rank;
    uint number = rank.y;
    for (uint bucket = 0u; bucket < rank.x; ++bucket) {
        number += quads_by_depth[bucket];
    }
    uint reference = lists[ranked_slot(size_rank)];
    Impostor impostor = impostor_of(instance_of(reference), PLAIN == 0);
    ScreenRect footprint = choose_taps(impostor, true, number);
    ivec4 pixels = pixels_within(footprint);
    traced_quads[number].bounds =
        uvec4(pack_halves(pixels.x, pixels.y), pack_halves(pixels.z, pixels.w), floatBitsToUint(footprint.depth), reference);
    traced_quads[number].reading =
        vec4(impostor.level, impostor.cell_pixels, dot(impostor.centre, view.forward),
             uintBitsToFloat(packUnorm4x8(vec4(colour_of_cell(impostor), 0.25))));
    traced_quads[number].facing = impostor.facing;
    mark_strips(number, pixels.xy, pixels.zw);
}
