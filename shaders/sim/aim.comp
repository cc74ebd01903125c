// Finds the nearest zombie on each ray. Without 64-bit atomics that takes two runs: one for the least
// distance, and one for the least id at that distance.
#include "shaders/sim/strikes.glsl"

layout(location = 1) uniform bool distances_known;

void main() {
    Target target = target_of_thread();
    for (uint ray = 0u; ray < strike_count; ++ray) {
        uint met = distance_struck(strikes[ray], target.body.position);
        if (met == out_of_reach || !target.exists) {
            continue;
        }
        if (!distances_known) {
            atomicMax(report.ray_distance_complement[ray], ~met);
        } else if (report.ray_distance_complement[ray] == ~met) {
            atomicMax(report.ray_id_complement[ray], ~target.body.id);
        }
    }
}
