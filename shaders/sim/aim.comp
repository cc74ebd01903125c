// Finds the nearest zombie for each ray and each question. Without 64-bit atomics that takes two runs: one
// for the least distance, and one for the least id at that distance.
#include "shaders/sim/strikes.glsl"

layout(location = 1) uniform bool distances_known;

void main() {
    Target target = target_of_thread();
    for (uint place = target.list.x; place < target.list.y; ++place) {
        Strike strike = strike_in_list(place);
        if (!finds_nearest(strike)) {
            continue;
        }
        // The plain read may be stale, which only costs a look that changes nothing.
        uint least = ~report_words[strike.answer];
        uint met = distance_struck(strike, target.body, least);
        if (met == out_of_reach) {
            continue;
        }
        if (!distances_known) {
            atomicMax(report_words[strike.answer], ~met);
        } else if (met == least) {
            atomicMax(report_words[strike.answer + 1u], ~target.body.id);
        }
    }
}
