// Finds the bounds of each run of zombies, and who in it burns, once for all of a frame's views.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

const int shortest_leap = 24;  // metres

ivec4 box_round(ivec4 one, ivec4 other) {
    return ivec4(min(one.xy, other.xy), max(one.zw, other.zw));
}

uint alight = 0u;  // a bit for each member

// Its whole metres along the ground, and its level.
ivec3 place_of(uint index) {
    Body body = unpack_body(texelFetch(zombie_bodies, state_texel(index), 0));
    alight |= uint(is_alight(body)) << (index % run_length);
    return ivec3(body.position >> findMSB(units_per_metre), body.level);
}

void main() {
    uint count = source_count;
    uint first = linear_thread() * run_length;
    if (first >= count) {
        return;
    }
    ivec3 place = place_of(first);
    ivec2 levels = place.zz;  // the lowest and the highest
    ivec4 before = place.xyxy;
    ivec4 after = before;
    int longest = shortest_leap;
    for (uint member = 1u; member < run_length; ++member) {
        place = place_of(min(first + member, count - 1u));
        levels = ivec2(min(levels.x, place.z), max(levels.y, place.z));
        int leap = max(place.x - after.z, after.x - place.x);
        before = leap > longest ? box_round(before, after) : before;
        after = leap > longest ? place.xyxy : box_round(after, place.xyxy);
        longest = max(longest, leap);
    }
    before = longest > shortest_leap ? before : after;
    int low = int(max(level_metres * float(levels.x) - most_below_level, 0.0));
    int high = levels.y > 0 ? int(ceil(level_metres * float(levels.y) + most_above_level)) : 0;
    listed_runs[linear_thread()].alight = alight;
    run_bounds[linear_thread()] = uvec4(pack_corner(before.xy, low), pack_corner(before.zw, high),
                                        pack_corner(after.xy, low), pack_corner(after.zw, high));
}
