// Light under a ceiling. Only the shaders of a level that has one include this.
#include "shaders/render/light/shadows.glsl"
#include "shaders/render/world/floor_map.glsl"

layout(binding = shadow_maps_unit + 2u) uniform usamplerBuffer overhead_depths;

const vec3 gloom = vec3(0.4, 0.34, 0.2);  // what is left of the sky's light
const float bounce = 0.16;                // the share of a lamp's light that comes back off the room
const float indoor_fog = 0.3;             // a share of the fog outside
const float lowest_fitting = 2.1;         // metres; what hangs higher is among the lamps, and shades nothing

// Points are relative to the eye.
bool is_under_ceiling(vec3 point) {
    return view.eye.z + point.z < ceiling_height && floor_at(view.eye.xy + point.xy, shadows.floor_texel) != 0u;
}

// 0 if the path from a point goes through a ceiling, otherwise 1.
float past_ceiling(vec3 point, vec3 path) {
    float share = (ceiling_height - view.eye.z - point.z) / (abs(path.z) < 1e-6 ? 1e-6 : path.z);
    vec2 crossing = view.eye.xy + point.xy + clamp(share, 0.0, 1.0) * path.xy;
    return float(share <= 0.0 || share >= 1.0 || floor_at(crossing, shadows.floor_texel) == 0u);
}

// The weights of four neighbours under a cubic B-spline.
vec4 spline_weights(float share) {
    vec4 near = vec4(1.0, 2.0, 3.0, 4.0) - share;
    near *= near * near;
    vec3 first = vec3(near.x, near.y - 4.0 * near.x, near.z - 4.0 * near.y + 6.0 * near.x) / 6.0;
    return vec4(first, 1.0 - first.x - first.y - first.z);
}

// How much of the light from above reaches the floor past beds, chairs and bodies. It stands in for the
// shadows that lamps do not cast.
float past_furniture(vec3 point) {
    ShadowMap map = shadows.overhead;
    float height = view.eye.z + map.eye.z;
    vec3 from_above = point - map.eye;
    vec2 from_middle = vec2(dot(from_above, map.right), dot(from_above, map.up)) * map.focal_length / height;
    float half_side = 0.5 * float(map.side);
    float margin = half_side - 2.0 - max(abs(from_middle.x), abs(from_middle.y));
    if (margin <= 0.0 || view.eye.z + point.z > 0.05) {
        return 1.0;
    }
    vec2 place = from_middle + half_side - 1.5;
    vec4 across = spline_weights(fract(place.x));
    vec4 down = spline_weights(fract(place.y));
    float shade = 0.0;
    for (int row = 0; row < 4; ++row) {
        int first = (int(place.y) + row) * map.side + int(place.x);
        uvec4 depths = depths_at(overhead_depths, first + ivec4(0, 1, 2, 3));
        vec4 heights = height - uintBitsToFloat(min(depths, floatBitsToUint(height)));
        shade += down[row] * dot(across, step(0.12, heights) * step(heights, vec4(lowest_fitting)));
    }
    return 1.0 - 0.62 * shade * min(margin / (0.3 * half_side), 1.0);
}
