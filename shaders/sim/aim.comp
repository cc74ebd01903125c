// Finds the nearest zombie on each ray. Without 64-bit atomics that takes two runs: one for the least
// distance, and one for the least id at that distance.
#include "shaders/sim/state.glsl"
#include "shaders/sim/strikes.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(location = 0) uniform uint ray_count;
layout(location = 1) uniform bool distances_known;

void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) {
        return;
    }
    Body body = unpack_body(body_texel(index));
    for (uint ray = 0u; ray < ray_count; ++ray) {
        uint met = distance_struck(strikes[ray], body.position);
        if (met == out_of_reach || body.state == state_dying) {
            continue;
        }
        if (!distances_known) {
            atomicMax(report.ray_distance_complement[ray], ~met);
        } else if (report.ray_distance_complement[ray] == ~met) {
            atomicMax(report.ray_id_complement[ray], ~body.id);
        }
    }
}
