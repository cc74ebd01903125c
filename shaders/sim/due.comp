// Sizes the steps' dispatches to the lists of due.glsl, and empties those for the next tick.
#include "shaders/shared/dispatch.glsl"
#include "shaders/sim/due.glsl"

layout(local_size_x = 2) in;

void main() {
    uint list = gl_LocalInvocationID.x;
    // The first thread of the near reports the headcount, so it always runs.
    uint threads = max(due_counts[list], 1u - list);
    due_dispatches[list] = uvec4(groups_covering(threads, GROUP_SIZE), due_counts[list]);
    due_counts[list] = 0u;
}
