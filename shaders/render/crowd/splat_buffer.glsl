// The buffer that splats are drawn into: the nearest at each pixel wins. A depth is kept as its bits, which
// order as the positive floats do. DEPTH_ALONE and ATOMICS_64 say what a pixel holds and how it is written.
#include "shaders/render/view.glsl"

uint slot_of(ivec2 pixel) {
    return uint(pixel.y * view.size.x + pixel.x);
}

#if DEPTH_ALONE
layout(std430, binding = splats_binding) buffer Splats { uint splats[]; };

uint depth_so_far(ivec2 pixel) {
    return splats[slot_of(pixel)];
}

void write_pixel(ivec2 pixel, float depth, uint reference) {
    if (floatBitsToUint(depth) < depth_so_far(pixel)) {
        atomicMin(splats[slot_of(pixel)], floatBitsToUint(depth));
    }
}
#else
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;

#if ATOMICS_64
layout(std430, binding = splats_binding) buffer Splats { uint64_t splats[]; };

uint splatted_depth(ivec2 pixel) {
    return unpackUint2x32(splats[slot_of(pixel)]).y;
}

void write_pixel(ivec2 pixel, float depth, uint reference) {
    atomicMin(splats[slot_of(pixel)], packUint2x32(uvec2(reference, floatBitsToUint(depth))));
}
#else
// The same program runs twice, so the second run finds exactly the depths of the first.
layout(location = 0) uniform bool writes_references;
layout(std430, binding = splats_binding) buffer Splats { uint splats[]; };

uint splatted_depth(ivec2 pixel) {
    return splats[2u * slot_of(pixel) + 1u];
}

void write_pixel(ivec2 pixel, float depth, uint reference) {
    uint bits = floatBitsToUint(depth);
    if (writes_references ? bits == splatted_depth(pixel) : bits < splatted_depth(pixel)) {
        atomicMin(splats[2u * slot_of(pixel) + (writes_references ? 0u : 1u)], writes_references ? reference : bits);
    }
}
#endif

uint depth_so_far(ivec2 pixel) {
    return min(splatted_depth(pixel), floatBitsToUint(depth_from_raster(texelFetch(raster_depths, pixel, 0).r)));
}
#endif
