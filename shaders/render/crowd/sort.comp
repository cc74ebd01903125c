// Puts each candidate at its rank: the second half of a counting sort by size.
#include "shaders/render/crowd/lists.glsl"

layout(local_size_x = 64) in;

void main() {
    uint number = gl_GlobalInvocationID.x;
    if (number < min(plan.candidates, tiers.rank_room)) {
        lists[ranked_slot(atomicAdd(plan.buckets[lists[2u * number + 1u]].count, 1u))] = lists[2u * number];
    }
}
