// Enters everyone into a grid that has just been laid out. In other ticks the step has done it already.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use + headcount.appended) {
        return;
    }
    Body body = unpack_body(current_body(index));
    if (!body.gone) {
        enter_grid(index, body.position);
    }
}
