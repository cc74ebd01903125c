// Finds the bounds of each run of zombies, once for all of a frame's views.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

const int shortest_leap = 24;  // metres

ivec2 metres_of(uint index) {
    return unpack_body(texelFetch(zombie_bodies, state_texel(index), 0)).position >> findMSB(units_per_metre);
}

void main() {
    uint count = source_count;
    uint first = linear_thread() * run_length;
    if (first >= count) {
        return;
    }
    ivec4 before = metres_of(first).xyxy;
    ivec4 after = before;
    int longest = shortest_leap;
    for (uint member = 1u; member < run_length; ++member) {
        ivec2 place = metres_of(min(first + member, count - 1u));
        int leap = max(place.x - after.z, after.x - place.x);
        before = leap > longest ? box_round(before, after) : before;
        after = leap > longest ? place.xyxy : box_round(after, place.xyxy);
        longest = max(longest, leap);
    }
    before = longest > shortest_leap ? before : after;
    run_bounds[linear_thread()] = uvec4(pack_halves(before.x, before.y), pack_halves(before.z, before.w),
                                        pack_halves(after.x, after.y), pack_halves(after.z, after.w));
}
