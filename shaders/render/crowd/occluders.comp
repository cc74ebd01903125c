// One level of a pyramid of the farthest depths that have been drawn (Greene et al., "Hierarchical Z-Buffer
// Visibility", 1993).
#include "shaders/render/view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform int span;  // texels a side of the source to one of the target
layout(location = 1) uniform int source_level;  // -1 for the depth buffer itself
layout(location = 2) uniform ivec2 source_size;  // the part in use
layout(binding = 0) uniform sampler2D source;
layout(binding = 0, r32f) writeonly uniform image2D target;

// The ground is not rasterised, but it closes the view below a wall.
float ground_at(ivec2 pixel) {
    return view.near_depth * -ray_through(vec2(pixel) + 0.5).z / max(view.eye.z + 0.1, 0.1);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    float farthest = 1.0;  // depth is reversed
    for (int y = 0; y < span; ++y) {
        for (int x = 0; x < span; ++x) {
            ivec2 finer = min(span * texel + ivec2(x, y), source_size - 1);
            float drawn = texelFetch(source, finer, max(source_level, 0)).r;
            farthest = min(farthest, source_level < 0 ? max(drawn, ground_at(finer)) : drawn);
        }
    }
    imageStore(target, texel, vec4(farthest));
}
