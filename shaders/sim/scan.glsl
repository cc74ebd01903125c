// What the three passes of the grid's prefix sum share. Each thread takes a few cells, four at a time.
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_grid.h"

const uint scan_group_size = GPU_KERNELS != 0 ? gpu_scan_group_size : cpu_scan_group_size;
const uint scan_quads_a_thread = scan_cells_a_group / 4u / scan_group_size;

layout(local_size_x = scan_group_size) in;

layout(binding = sim_own_unit, rgba32ui) uniform readonly uimageBuffer count_quads;
layout(std430, binding = sim_own_block) restrict buffer GroupTotalsBlock {
    uint group_totals[];
};

uint total_of(uvec4 quad) {
    return quad.x + quad.y + quad.z + quad.w;
}

shared uint partial_sums[2][scan_group_size];

// The sum of `own` over the group's threads up to this one, by a tree with four branches at each level.
uint running_sum(uint own) {
    uint thread = gl_LocalInvocationID.x;
    for (uint level = 0u, span = 1u; span < scan_group_size; ++level, span *= 4u) {
        partial_sums[level & 1u][thread] = own;
        barrier();
        for (uint branch = 1u; branch < 4u; ++branch) {
            uint earlier = partial_sums[level & 1u][(thread - branch * span) % scan_group_size];
            own += thread >= branch * span ? earlier : 0u;
        }
    }
    return own;
}
