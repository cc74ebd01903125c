// A dispatch axis holds at most 65,535 groups, so a long run of threads is folded into rows.

uint linear_group() {
    return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}

// A macro, since gl_WorkGroupSize can't be named before a shader declares its local size.
#define linear_thread() (linear_group() * gl_WorkGroupSize.x + gl_LocalInvocationID.x)

// A group's number, reordered. llvmpipe gives each core one stretch of a dispatch's groups, so where their work
// is uneven this deals it out among the stretches.
uint dealt(uint group, uint groups) {
#if GPU_KERNELS
    return group;
#else
    const uint hands = 8u;
    uint a_hand = groups / hands;
    return group < hands * a_hand ? group % a_hand * hands + group / a_hand : group;
#endif
}

// The groups of an indirect dispatch that covers `threads`, as gpu::Program::dispatch_threads folds them.
uvec3 groups_covering(uint threads, uint group_size) {
    uint groups = (threads + group_size - 1u) / group_size;
    uint rows = max((groups + 65534u) / 65535u, 1u);
    return uvec3((groups + rows - 1u) / rows, rows, 1u);
}

// Has an indirect dispatch in a storage buffer, zero at first, cover at least so many groups in rows of `row`.
#define grow_dispatch(command, groups, row) atomicMax(command.x, min(groups, row)), atomicMax(command.y, ((groups) + (row) - 1u) / (row)), command.z = 1u
