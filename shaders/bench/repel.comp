// The step of benchmarks/repulsion.hpp: a linear repulsion within a cell's width, and a constant pull.
#include "shaders/shared/work.h"
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"

layout(local_size_x = GROUP_SIZE) in;

// A point's offset from itself is zero, so it doesn't repel itself.
ivec2 push_from(ivec2 other, ivec2 position) {
    vec2 offset = vec2(position - other);
    precise float weight = max(rough_inverse_root(exact_dot(offset, offset)) - 1.0 / float(RANGE), 0.0);
    precise vec2 push = offset * (weight * float(STRENGTH));
    return ivec2(push);
}

ivec2 fetch_position(uint index) {
    count_work(work_neighbour_fetches, 1u);
    return ivec2(sorted_body(index).xy);
}

ivec2 pushes_from_memory(Neighbourhood around, ivec2 position) {
    ivec2 pushes = ivec2(0);
    for (uint place = 0u; place < around.size; ++place) {
        pushes += push_from(fetch_position(neighbour_index(around, place)), position);
    }
    return pushes;
}

#if GPU_KERNELS
// A group's points are consecutive in the grid, so all their neighbours lie in three runs about as long as
// the group. It fetches those once. The spare room is for rows of unequal density.
const uint stage_size = 7u * GROUP_SIZE / 2u + 128u;
shared ivec2 staged_positions[stage_size];
shared uvec3 staged_starts;
shared uvec3 staged_ends;

ivec2 pushes_from(Runs runs, ivec2 position) {
    uint thread = gl_LocalInvocationID.x;
    if (thread == 0u) {
        staged_starts = runs.starts;
    }
    if (thread == GROUP_SIZE - 1u) {
        staged_ends = runs.ends;
    }
    barrier();
    Runs staged = Runs(staged_starts, max(staged_starts, staged_ends));
    Neighbourhood stage = neighbourhood_of(staged);
    bool fits = stage.size <= stage_size;
    for (uint place = thread; place < (fits ? stage.size : 0u); place += GROUP_SIZE) {
        staged_positions[place] = fetch_position(neighbour_index(stage, place));
    }
    barrier();

    Neighbourhood around = neighbourhood_of(runs);
    if (!fits || any(lessThan(runs.starts, staged.starts)) || any(greaterThan(runs.ends, staged.ends))) {
        return pushes_from_memory(around, position);
    }
    around.shifts -= stage.shifts;
    ivec2 pushes = ivec2(0);
    for (uint place = 0u; place < around.size; ++place) {
        pushes += push_from(staged_positions[neighbour_index(around, place)], position);
    }
    return pushes;
}
#else
ivec2 pushes_from(Runs runs, ivec2 position) {
    return pushes_from_memory(neighbourhood_of(runs), position);
}
#endif

void main() {
    // Spare threads copy the last point, since all must reach the barriers.
    uint index = min(linear_thread(), headcount.in_use - 1u);
    uvec4 texel = sorted_body(index);
    ivec2 position = ivec2(texel.xy);
    bool spare = index != linear_thread();
    Runs runs = runs_round(position);
    runs.starts = spare ? runs.ends : runs.starts;
    position += ivec2(PULL, 0) + pushes_from(runs, position);
    if (!spare) {
        count_work(work_steps, 1u);
        enter_grid(index, position);
        imageStore(bodies, state_texel(index), uvec4(uvec2(position), texel.zw));
    }
}
