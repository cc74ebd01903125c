// Appends new zombies, one a thread.
#include "shaders/sim/grid.glsl"
#include "shaders/sim/ground.glsl"
#include "shaders/sim/state.glsl"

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
    return draw < kind_rules(kind_walker).mix_below   ? kind_walker
           : draw < kind_rules(kind_runner).mix_below ? kind_runner
                                                       : kind_brute;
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
    ivec2 position;
    uint ground;
    bool fit;
    uint tries = 0u;
    do {
        position = middle + random_offset(tick_hash(id, ~tries), batch.jitter);
        ground = footing_at(position).ground;
        fit = batch.tries == 0u || ((has_route(ground) || batch.needs_route == 0u) && !is_blocked(ground));
    } while (!fit && ++tries < batch.tries);

    bool chasing = batch.state == state_chase;
    vec2 facing =
        batch.facing == vec2(0.0) && chasing ? route_from(position, ground).direction : batch.facing;
    uint heading = facing == vec2(0.0) ? scramble(id_hash(id)) & 0xFFFFu : heading_of(facing);
    uint kind = batch.kind == any_kind ? kind_in_mix(id) : batch.kind;
    // A head start in the stride keeps them from marching in step.
    uint walked = scramble(id) & 0xFFFFu;
    store_zombie(first_index + zombie, Body(position, id, kind, batch.state, !fit, chasing, 0u, ivec2(0)),
                 Motion(heading, 0, ivec2(0), walked, 0u, 0u, kind_rules(kind).health));
    if (fit) {
        enter_grid(first_index + zombie, position);
    } else {
        atomicAdd(report.spawned, ~0u);
    }
}
