// Among the CPU's kernels: moves those who coast in this tick, and lists the rest for step.comp.
#include "shaders/sim/coast.glsl"
#include "shaders/sim/due.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) {
        return;
    }
    Body body = unpack_body(sorted_body(index));
    Motion motion = unpack_motion(sorted_motion(index));
    Walker walker = walker_of(body, motion);
    Footing footing = footing_at(body.position, walker);
    bool far = counts_as_far(body, motion, footing);
    if (far && !is_due(body.position)) {
        coast(index, body, motion, walker, footing);
    } else {
        due_texels[due_place(far, atomicAdd(due_counts[far ? 1 : 0], 1u))] = index;
    }
}
