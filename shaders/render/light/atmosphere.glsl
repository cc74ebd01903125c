// The fog.
#include "shaders/render/common.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/lighting.h"

layout(std140, binding = atmosphere_binding) uniform AtmosphereBlock { Atmosphere air_in_block; };
#if GPU_KERNELS
#define air air_in_block
#else
PRELOADED(Atmosphere, air, air_in_block)
#endif

// The share of a point's light that reaches the eye. The fog thins exponentially with height, so its mean
// density along the way is (e^-a - e^-b) / (b - a) between the heights a and b.
float fog_transmittance(vec3 point) {
    float from = max(view.eye.z, 0.0) / air.fog_height;
    float to = max(view.eye.z + point.z, 0.0) / air.fog_height;
    float mean = abs(to - from) > 1e-3 ? (exp(-from) - exp(-to)) / (to - from) : exp(-from);
    return exp(-air.fog_density * mean * length(point));
}

// Brighter towards the moon.
vec3 fog_colour(vec3 direction) {
    float towards_moon = 0.5 + 0.5 * dot(direction, air.to_moon);
    return air.fog_colour * (0.85 + 0.9 * towards_moon * towards_moon * towards_moon);
}
