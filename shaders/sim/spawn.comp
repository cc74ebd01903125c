// Appends new zombies, one a thread.
#include "shaders/sim/climbing.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(location = 0) uniform uint batch_count;
layout(location = 1) uniform uint zombie_count;
layout(location = 2) uniform uint earlier_count;  // those of this tick's earlier dispatches
layout(std430, binding = sim_own_block) restrict readonly buffer BatchesBlock {
    SpawnBatch batches[];
};

SpawnBatch batch_of(uint zombie) {
    uint low = 0u;
    uint high = batch_count;
    while (high - low > 1u) {
        uint middle = (low + high) / 2u;
        bool later = batches[middle].first <= zombie;
        low = later ? middle : low;
        high = later ? high : middle;
    }
    return batches[low];
}

uint kind_in_mix(uint id) {
    uint draw = id_hash(id) >> 16u;
    uint kind = 0u;
    while (kind + 1u < kind_limit && draw >= kind_rules(kind).mix_below) {
        ++kind;
    }
    return kind;
}

void main() {
    uint zombie = linear_thread();
    uint first_index = min(headcount.in_use + earlier_count, rules.capacity);
    uint fitting = min(zombie_count, rules.capacity - first_index);
    if (zombie >= fitting) {
        return;
    }
    if (zombie == 0u) {
        atomicAdd(headcount.appended, fitting);
        atomicAdd(report.spawned, fitting);
    }

    SpawnBatch batch = batch_of(earlier_count + zombie);
    uint number = earlier_count + zombie - batch.first;
    uint id = batch.first_id + number;
    ivec2 middle = batch.corner + batch.plot * ivec2(number % batch.columns, number / batch.columns);
    uint kind = batch.kind == any_kind ? kind_in_mix(id) : batch.kind;
    Walker walker = walker_of(kind, batch.group, 0);
    ivec2 position;
    uint ground;
    int height;
    bool fit;
    uint tries = 0u;
    do {
        position = middle + random_offset(tick_hash(id, ~tries), batch.jitter);
        Footing footing = footing_at(position, walker);
        ground = footing.ground;
        uint relief = heights ? relief_of(footing.node) : 0u;
        // On cells smaller than a body, a node's top may be that of a platform beside it.
        ivec2 cell = in_cells(position, rules.inverse_cell_size) >> 16;
        bool own_top = !heights || bars(cell, top_of(relief) - 2 * stair_height - 1) ||
                       (ground_of(cell, 0u) & opaque_bit) != 0u;
        height = is_blocked(ground) ? 0 : own_top ? top_of(relief) : top_of(relief_of(cell) >> 8u);
        bool open = !is_blocked(ground) && (relief & walled_bit) == 0u && own_top;
        fit = batch.tries == 0u || ((has_route(ground) || batch.needs_route == 0u) && open);
    } while (!fit && ++tries < batch.tries);

    bool chasing = batch.state == state_chase;
    vec2 facing = batch.facing == vec2(0.0) && chasing ? route_from(position, ground, batch.group).direction
                                                       : batch.facing;
    uint heading = facing == vec2(0.0) ? scramble(id_hash(id)) & 0xFFFFu : heading_of(facing);
    // A head start in the stride keeps them from marching in step.
    uint walked = scramble(id) & 0xFFFFu;
    Body body = Body(position, id, kind, batch.state, !fit, chasing, 0u, ivec2(0), 0);
    Motion motion = Motion(heading, 0, ivec2(0), walked, 0u, 0u, kind_rules(kind).health, 0, batch.group);
    if (heights) {
        set_height(body, motion, max(height, heap_at(position).height));
    }
    store_zombie(first_index + zombie, body, motion);
    if (fit) {
        enter_grid(first_index + zombie, position);
        atomicAdd(report.kind_changes[kind], 1u);
    } else {
        atomicAdd(report.spawned, ~0u);
    }
}
