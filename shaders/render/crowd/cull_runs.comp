// Lists the runs of zombies that a view may see. A thread tests a block of runs, and then each run in it.
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/render/crowd/wanted.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

const uint groups_a_row = 64u;

ViewBounds bounds_of_box(ivec3 least, ivec3 greatest) {
    vec3 low = vec3(least) - view.eye;
    vec3 high = vec3(greatest + ivec3(1, 1, 0)) - view.eye;
    vec3 cylinder = character_table.zombie_cylinder;
    return ViewBounds(0.5 * (low + high) + vec3(0.0, 0.0, cylinder.y), 0.5 * (high - low) + cylinder.xxz);
}

// `near` and `far` have a bit for each run from `first`.
void list_runs(uint first, uint near, uint far) {
    uint near_slot = near != 0u ? atomicAdd(plan.near_runs, uint(bitCount(near))) : 0u;
    uint far_slot = far != 0u ? atomicAdd(plan.far_runs, uint(bitCount(far))) : 0u;
    for (uint run = 0u; run < runs_a_block; ++run) {
        if (((near >> run) & 1u) != 0u) {
            listed_runs[near_slot++].near = first + run;
        }
        if (((far >> run) & 1u) != 0u) {
            listed_runs[far_slot++].far = first + run;
        }
    }
    if (near != 0u) {
        grow_dispatch(plan.near_run_groups, (near_slot * run_length + 63u) / 64u, groups_a_row);
    }
    if (far != 0u) {
        grow_dispatch(plan.far_run_groups, (far_slot + 63u) / 64u, groups_a_row);
    }
}

void main() {
    uint runs = (source_count + run_length - 1u) / run_length;
    uint first = linear_thread() * runs_a_block;
    if (first >= runs) {
        return;
    }
    plan.zombies = source_count;
    uint count = min(runs - first, runs_a_block);
    ivec3 least = unpack_corner(~0u);
    ivec3 greatest = ivec3(0);
    uint boxes = 0u;  // a bit for each that is to be tested, two to a run
    for (uint run = 0u; run < count; ++run) {
        uvec4 own = run_bounds[first + run];
        least = min(least, min(unpack_corner(own.x), unpack_corner(own.z)));
        greatest = max(greatest, max(unpack_corner(own.y), unpack_corner(own.w)));
        boxes |= (own.xy == own.zw ? 1u : 3u) << (2u * run);
    }
    uint near = 0u;
    uint far = 0u;
    for (boxes = is_wanted(bounds_of_box(least, greatest), 4) ? boxes : 0u; boxes != 0u; boxes &= boxes - 1u) {
        uint run = uint(findLSB(boxes)) / 2u;
        uvec4 own = run_bounds[first + run];
        uvec2 box = findLSB(boxes) % 2 == 0 ? own.xy : own.zw;
        ViewBounds bounds = bounds_of_box(unpack_corner(box.x), unpack_corner(box.y));
        if (is_wanted(bounds, 4)) {
            float depth = dot(bounds.centre, view.forward);
            float reach = dot(bounds.half_size, abs(view.forward));
            near |= uint(depth - reach < tiers.speck_depth) << run;
            far |= uint(depth + reach >= tiers.speck_depth) << run;
        }
    }
    list_runs(first, near, far);
}
