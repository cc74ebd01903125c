// Finds each quad's bounds, and does the first half of a counting sort of them by depth.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/quad_taps.glsl"

layout(local_size_x = 64) in;

void main() {
    uint number = gl_GlobalInvocationID.x;
    if (plan.first_quad + number >= plan.quad_end) {
        return;
    }
    uint reference = lists[ranked_slot(plan.first_quad + number)];
    ScreenRect footprint = footprint_of_quad(reference);
    uint bucket = depth_bucket(footprint.depth);
    traced_quads[number].rank = bucket | (atomicAdd(quads_by_depth[bucket], 1u) << 16u);

    uint mesh_share = mesh_share_of(reference, plan.first_quad + number);
    ivec4 pixels = mesh_share < dither_steps ? pixels_within(footprint) : ivec4(0);
    uint depth = (floatBitsToUint(footprint.depth) & ~(dither_steps - 1u)) | (mesh_share % dither_steps);
    traced_quads[number].unsorted_bounds = uvec4(pack_halves(pixels.x, pixels.y), pack_halves(pixels.z, pixels.w), depth, reference);
}
