// The far tier: each character writes its depth and reference to the pixels it covers, and the nearest wins.
// With WIDE a whole group shares a character; otherwise each thread has its own.
#define DEPTH_ALONE (OUTPUT == 0)
#define ATOMICS_64 (OUTPUT == 2)
#if ATOMICS_64
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require
#endif
#include "shaders/render/crowd/impostor.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;

// A pixel is a depth, whose bits order as the positive floats do, and before that a reference.
#if DEPTH_ALONE
layout(std430, binding = splats_binding) buffer Splats { uint splats[]; };

void write_pixel(uint pixel, uint depth, uint reference) {
    atomicMin(splats[pixel], depth);
}
#elif ATOMICS_64
layout(std430, binding = splats_binding) buffer Splats { uint64_t splats[]; };

void write_pixel(uint pixel, uint depth, uint reference) {
    atomicMin(splats[pixel], packUint2x32(uvec2(reference, depth)));
}
#else
// The same program runs twice, so the second run finds exactly the depths of the first.
layout(location = 0) uniform bool writes_references;
layout(std430, binding = splats_binding) buffer Splats { uint splats[]; };

void write_pixel(uint pixel, uint depth, uint reference) {
    if (!writes_references || splats[2u * pixel + 1u] == depth) {
        atomicMin(splats[2u * pixel + (writes_references ? 0u : 1u)], writes_references ? reference : depth);
    }
}
#endif

#if WIDE
// A lone group would keep the whole GPU waiting for a character that fills the view. So it draws only so many
// pixels, and lists the splat as vast; a second dispatch of this program shares out the rest.
const int pixels_of_a_wide_splat = 8192;
layout(location = 1) uniform bool vast;
layout(location = 2) uniform bool lists_vast;

void list_as_vast(uint reference) {
    uint number = atomicAdd(plan.vast_splats, 1u);
    short_list[vast_splat_slot(number)] = reference;
    atomicMax(plan.vast_splat_groups.y, min(number + 1u, 65535u));
}
#endif

// Draws every `stride`th pixel of a character from `first`, short of `end`. Returns how many it has in all.
int draw_splat(uint reference, int first, int stride, int end) {
    Impostor impostor = impostor_of(instance_of(reference), false);
    Footprint footprint = footprint_of(impostor);
    ivec2 corner = ivec2(footprint.low + 0.5);  // the pixels whose centres are within it
    ivec2 size = ivec2(footprint.high + 0.5) - corner;
    int area = size.x * size.y;
    if (first >= area) {
        return area;
    }

    Tap tap = tap_of(impostor, ivec3(impostor.blend));
    int number = first;
    do {
        int row = int((float(number) + 0.5) / float(size.x));  // far cheaper than an integer division
        ivec2 pixel = corner + ivec2(number - row * size.x, row);
        Hit hit = meet_tap(impostor, tap, ray_through(vec2(pixel) + 0.5), 0);
        if (hit.inside >= 0.0) {
            write_pixel(uint(pixel.y * view.size.x + pixel.x), floatBitsToUint(max(hit.depth, view.near_depth)),
                        reference);
        }
        number += stride;
    } while (number < min(area, end));
    return area;
}

void main() {
    const int no_end = 0x7FFFFFFF;
#if WIDE
    uint count = vast ? plan.vast_splats : min(plan.wide_splats, tiers.wide_splat_room);
    uint number = vast ? gl_WorkGroupID.y : linear_group();
    if (number >= count) {
        return;
    }
    int first = vast ? pixels_of_a_wide_splat + int(gl_GlobalInvocationID.x) : int(gl_LocalInvocationID.x);
    int stride = int(gl_WorkGroupSize.x * (vast ? groups_a_vast_splat : 1u));
    do {
        uint reference = short_list[vast ? vast_splat_slot(number) : number];
        int area = draw_splat(reference, first, stride, vast ? no_end : pixels_of_a_wide_splat);
        if (lists_vast && area > pixels_of_a_wide_splat && gl_LocalInvocationID.x == 0u) {
            list_as_vast(reference);
        }
        number += gl_NumWorkGroups.y;
    } while (vast && number < count);
#else
    if (linear_thread() < plan.small_splats) {
        draw_splat(long_list[linear_thread()], 0, 1, no_end);
    }
#endif
}
