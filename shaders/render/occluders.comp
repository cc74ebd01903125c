// One level of a pyramid of the farthest depths that have been drawn (Greene et al., "Hierarchical Z-Buffer
// Visibility", 1993). FINEST is for the level that is made from the depth buffer.
#include "shaders/render/view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = output_image, r32f) writeonly uniform image2D target;

#if FINEST
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;

// The ground is not rasterised, but it closes the view below a wall.
float ground_at(vec2 corner) {
    float drop = -ray_through(corner).z - (abs(view.right.z) + abs(view.up.z)) / view.focal_length;
    return view.near_depth * drop / max(view.eye.z + 0.1, 0.1);
}

float farthest_in(ivec2 texel) {
    float farthest = 1.0;  // depth is reversed
    for (int y = 1; y < occluder_texel; y += 2) {
        for (int x = 1; x < occluder_texel; x += 2) {
            vec2 corner = vec2(min(occluder_texel * texel + ivec2(x, y), view.size));
            vec4 drawn = textureGather(raster_depths, corner / vec2(view.size));
            farthest = min(farthest, max(min(min(drawn.x, drawn.y), min(drawn.z, drawn.w)), ground_at(corner)));
        }
    }
    return farthest;
}
#else
layout(binding = depth_image, r32f) readonly uniform image2D finer;

float farthest_in(ivec2 texel) {
    return min(min(imageLoad(finer, 2 * texel).r, imageLoad(finer, 2 * texel + ivec2(1, 0)).r),
               min(imageLoad(finer, 2 * texel + ivec2(0, 1)).r, imageLoad(finer, 2 * texel + 1).r));
}
#endif

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    imageStore(target, texel, vec4(farthest_in(texel)));
}
