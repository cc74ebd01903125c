// llvmpipe can't branch round a step. So among the CPU's kernels, this pass moves those who coast in this
// tick, and lists the rest for step.comp.
#include "shaders/sim/coast.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = sim_own_block) restrict buffer DueBlock {
    uint due_groups[3];  // of the step's dispatch
    uint due_count;
    uint due_texels[];
};

const uint groups_a_row = 256u;

void list_as_due(uint index) {
    uint place = atomicAdd(due_count, 1u);
    due_texels[place] = index;
    if (place % GROUP_SIZE == 0u) {
        uint group = place / GROUP_SIZE;
        bool in_first_row = group < groups_a_row;
        atomicMax(due_groups[in_first_row ? 0 : 1], (in_first_row ? group : group / groups_a_row) + 1u);
    }
}

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) {
        return;
    }
    Body body = unpack_body(sorted_body(index));
    Motion motion = unpack_motion(sorted_motion(index));
    Footing footing = footing_at(body.position);
    if (counts_as_far(body, motion, footing) && !is_due(body.position)) {
        coast(index, body, motion, footing);
    } else {
        list_as_due(index);
    }
}
