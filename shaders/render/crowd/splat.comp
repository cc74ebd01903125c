// The far tier, and the shadows: each character of a batch writes its depth to the pixels that it covers.
// OUTPUT is a Splats::Output.
#define DEPTH_ALONE (OUTPUT == 0)
#define ATOMICS_64 (OUTPUT == 2)
#if ATOMICS_64
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_NV_shader_atomic_int64 : require
#endif
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/splat_pixels.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(location = 1) uniform uint batch;

void main() {
    uint thread_bits = plan.batches[batch].thread_bits;
    uint thread = dealt(linear_group(), gl_NumWorkGroups.x * gl_NumWorkGroups.y) * gl_WorkGroupSize.x + gl_LocalInvocationIndex;
    uint number = thread >> thread_bits;
    if (number >= plan.batches[batch].count) {
        return;
    }
    count_work(work_splat_setups, DEPTH_ALONE ? 0u : 1u);
    uint reference = lists[plan.batches[batch].first + number];
    FlatImpostor impostor = flat_impostor_of(impostor_of(instance_of(reference), 0.0));
    SplatPixels pixels = pixels_of(impostor.footprint);
    int stride = 1 << thread_bits;
    for (int next = int(thread) & (stride - 1); next < pixels.area; next += stride) {
        ivec2 pixel = pixel_numbered(pixels, next);
        if (may_show_at(pixels, pixel)) {
            float depth = DEPTH_ALONE ? meet_shadow(impostor, pixel) : meet_flat(impostor, pixel);
            if (depth < sky_depth) {
                write_pixel(pixel, depth, reference);
            }
        }
    }
}
