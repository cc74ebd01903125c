// Zombies of a pixel or two. Each is drawn as a rectangle with the area of its silhouette, which needs no pose
// and no atlas. A thread takes a run; the second time, only those of it that covered a pixel's centre.
#define DEPTH_ALONE 0
#define ATOMICS_64 0
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/render/crowd/splat_buffer.glsl"
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/work.h"

layout(local_size_x = 64) in;

ScreenRect speck_of(Placement place) {
    float height = place.scale * character_table.characters[place.character].height;
    vec3 middle = place.feet + vec3(0.0, 0.0, 0.5 * height);
    float depth = dot(middle, view.forward);
    float pixels_a_metre = view.focal_length / depth;
    float range = length(middle);
    float cos_phi = min(abs(middle.z) / range, 1.0);
    float sin_phi = sqrt(1.0 - cos_phi * cos_phi);
    // Within three degrees of phi, in thirties.
    float row = 1.5 + 1.5 * (sin_phi - cos_phi);
    uvec2 areas = character_table.characters[place.character].areas;
    float area = dot(vec4(unpackHalf2x16(areas.x), unpackHalf2x16(areas.y)), max(1.0 - abs(row - vec4(0.0, 1.0, 2.0, 3.0)), 0.0));
    area *= place.scale * place.scale * range / depth;
    float tall = max(sqrt(area), 0.9 * height * sin_phi);
    vec2 half_size = 0.5 * pixels_a_metre * vec2(area / max(tall, 1e-6), tall);
    vec2 centre = 0.5 * vec2(view.size) + pixels_a_metre * vec2(dot(middle, view.right), dot(middle, view.up));
    // Its head's depth, or the ground would hide its lower half.
    return ScreenRect(centre - half_size, centre + half_size, depth - 0.5 * height * abs(view.forward.z));
}

// Returns whether it covers any pixel.
bool draw_speck(ScreenRect speck, uint reference) {
    ivec2 first = pixels_within(speck).xy;
    ivec2 end = pixels_within(speck).zw;
    bool covers = all(lessThan(first, end));
    for (ivec2 pixel = first; covers && pixel.y < end.y;) {
        write_pixel(pixel, speck.depth, reference);
        pixel = pixel.x + 1 < end.x ? ivec2(pixel.x + 1, pixel.y) : ivec2(first.x, pixel.y + 1);
    }
    return covers;
}

void main() {
    if (linear_thread() >= plan.far_runs) {
        return;
    }
    uint first = listed_runs[linear_thread()].far * run_length;
    uint members = writes_references ? listed_runs[linear_thread()].specks_drawn
                                     : ~0u >> (run_length - min(plan.zombies - first, run_length));
    count_work(work_cull_tests, writes_references ? 0u : uint(bitCount(members)));
    uint in_view = 0u;
    uint drawn = 0u;
    for (; members != 0u; members &= members - 1u) {
        uint member = uint(findLSB(members));
        Placement place = placement_of(unpack_body(texelFetch(zombie_bodies, state_texel(first + member), 0)));
        if (speck_depth_of(place) >= tiers.speck_depth && in_frustum(view, ViewBounds(place.feet, vec3(1.0, 1.0, 2.0)))) {
            ++in_view;
            drawn |= uint(draw_speck(speck_of(place), first + member)) << member;
        }
    }
    if (!writes_references) {
        listed_runs[linear_thread()].specks_drawn = drawn;
        atomicAdd(plan.totals.specks, in_view);
        atomicAdd(plan.totals.specks_drawn, uint(bitCount(drawn)));
    }
}
