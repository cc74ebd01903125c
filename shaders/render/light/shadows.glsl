// The shadows of characters, from the maps that they are splatted into.
#include "shaders/render/view.glsl"
#include "shaders/shared/lighting.h"

layout(std140, binding = shadows_binding) uniform ShadowsBlock { Shadows shadows_in_block; };
#if GPU_KERNELS
#define shadows shadows_in_block
#else
PRELOADED(Shadows, shadows, shadows_in_block)
#endif
// Depths in metres; where nothing was drawn, all bits are set.
layout(binding = shadow_maps_unit) uniform usamplerBuffer moon_depths;
layout(binding = shadow_maps_unit + 1u) uniform usamplerBuffer torch_depths;

uvec4 depths_at(usamplerBuffer depths, ivec4 texels) {
    return uvec4(texelFetch(depths, texels.x).x, texelFetch(depths, texels.y).x, texelFetch(depths, texels.z).x,
                 texelFetch(depths, texels.w).x);
}

// Filters 2 x 2 comparisons, and fades out towards the map's edges and ends. `bias` is in metres.
float past_characters(ShadowMap map, usamplerBuffer depths, vec3 point, float bias) {
    vec3 from_light = point - map.eye;
    float depth = max(dot(from_light, map.forward), 1e-3);
    vec2 from_middle = vec2(dot(from_light, map.right), dot(from_light, map.up)) * map.focal_length / depth;
    float half_side = 0.5 * float(map.side);
    float margin = half_side - 1.0 - max(abs(from_middle.x), abs(from_middle.y));
    margin = min(margin, min(map.far_depth - depth, depth - map.near_depth) * map.focal_length / depth);
    if (margin <= 0.0) {
        return 1.0;
    }
    vec2 place = from_middle + half_side - 0.5;
    ivec4 texels = int(place.y) * map.side + int(place.x) + ivec4(0, 1, map.side, map.side + 1);
    vec4 lit = vec4(greaterThan(depths_at(depths, texels), uvec4(floatBitsToUint(max(depth - bias, 0.0)))));
    vec2 rows = mix(lit.xz, lit.yw, fract(place.x));
    return mix(1.0, mix(rows.x, rows.y, fract(place.y)), min(margin / (0.2 * half_side), 1.0));
}
