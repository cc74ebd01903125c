// llvmpipe can't branch round a step, or round any part of it. So among the CPU's kernels, coast.comp lists
// the sorted texels that need one: those of the near from the front of one array, and the far from its back.
#include "shaders/shared/sim_bindings.h"

layout(std430, binding = sim_own_block) restrict buffer DueBlock {
    uvec4 due_dispatches[2];  // for the near and for the far: three counts of groups, and one of threads
    uint due_counts[2];       // as the lists are made
    uint due_texels[];
};

uint due_place(bool far, uint number) {
    return far ? uint(due_texels.length()) - 1u - number : number;
}
