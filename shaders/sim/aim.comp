// Finds the nearest zombie on each ray. Without 64-bit atomics that takes two runs: one for the least
// distance, and one for the least id at that distance.
#include "shaders/sim/strikes.glsl"

layout(location = 2) uniform bool distances_known;

void aim_at(uint index) {
    Body body = unpack_body(body_texel(index));
    for (uint ray = 0u; ray < strike_count; ++ray) {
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

void main() {
    Share share = share_of_band();
    for (uint index = share.first; index < share.end; index += share.stride) {
        aim_at(index);
    }
}
