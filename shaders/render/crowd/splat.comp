// The far tier: each character writes its depth and reference to the pixels it covers, and the nearest wins.
// With WIDE a whole group shares a character; otherwise each thread has its own.
#define DEPTH_ALONE (OUTPUT == 0)
#define ATOMICS_64 (OUTPUT == 2)
#if ATOMICS_64
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require
#endif
#define LIST_ACCESS readonly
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

void main() {
#if WIDE
    if (linear_group() >= min(plan.wide_splats, tiers.wide_splat_room)) {
        return;
    }
    uint reference = short_list[linear_group()];
    int first = int(gl_LocalInvocationIndex);
    const int stride = int(gl_WorkGroupSize.x);
#else
    if (linear_thread() >= plan.small_splats) {
        return;
    }
    uint reference = long_list[linear_thread()];
    const int first = 0;
    const int stride = 1;
#endif
    Impostor impostor = impostor_of(instance_of(reference), false);
    Footprint footprint = footprint_of(impostor);
    ivec2 corner = ivec2(footprint.low + 0.5);  // the pixels whose centres are within it
    ivec2 size = ivec2(footprint.high + 0.5) - corner;
    int area = size.x * size.y;
    if (first >= area) {
        return;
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
    } while (number < area);
}
