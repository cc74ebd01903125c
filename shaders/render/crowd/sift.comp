// The crowd as its own occluder: copies to another batch the splats that show past what has been drawn. Each
// round takes an even sample of the batch, so the later and larger ones meet a crowd that already hides most.
#define DEPTH_ALONE 0
#define ATOMICS_64 0
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/splat_pixels.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(location = 1) uniform uint batch;
layout(location = 2) uniform uint sift_round;

bool shows(uint reference) {
    count_work(work_splat_setups, 1u);
    FlatImpostor impostor = flat_impostor_of(impostor_of(instance_of(reference), 0.0));
    SplatPixels pixels = pixels_of(impostor.footprint);
    bool is_met = false;
    int next = 0;
    // Threads search apart and fetch together.
    do {
        ivec2 pixel;
        bool is_open = false;
        for (; next < pixels.area && !is_open; ++next) {
            pixel = pixel_numbered(pixels, next);
            is_open = may_show_at(pixels, pixel);
        }
        if (is_open) {
            is_met = meet_flat(impostor, pixel) < sky_depth;
        }
    } while (!is_met && next < pixels.area);
    return is_met;
}

void main() {
    uint parts = parts_before(sift_round + 1u) - parts_before(sift_round);
    uint taken = sift_parts * (linear_thread() / parts) + parts_before(sift_round) + linear_thread() % parts;
    if (taken >= plan.batches[batch].count) {
        return;
    }
    uint reference = lists[plan.batches[batch].first + taken];
    uint sifted = sifted_batch(batch, sift_round);
    if (shows(reference)) {
        uint number = atomicAdd(plan.batches[sifted].count, 1u);
        lists[plan.batches[sifted].first + number] = reference;
        grow_dispatch(plan.batches[sifted].groups, (number << plan.batches[sifted].thread_bits) / 64u + 1u, 65535u);
    } else {
        atomicAdd(plan.totals.splats_sifted_out, 1u);
    }
}
