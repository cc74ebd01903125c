// The fog, and the hour.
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

// How much of the moon shows. It is none until well after the sun has given way to it.
float moon_share() {
    return clamp(2.0 * air.night - 1.0, 0.0, 1.0);
}

// Brighter towards the moon and the sun.
vec3 fog_colour(vec3 direction) {
    float towards_moon = 0.5 + 0.5 * dot(direction, air.to_moon);
    float towards_sun = 0.5 + 0.5 * dot(direction, air.to_sun);
    float wide = towards_sun * towards_sun * towards_sun * towards_sun;
    float narrow = wide * wide * wide * wide;
    return air.fog_colour * (0.85 + 0.9 * moon_share() * towards_moon * towards_moon * towards_moon) +
           air.sun_glow * (0.3 * wide + 0.45 * narrow * narrow);
}

// How bright a light out of doors looks, to eyes that are used to the hour.
float against_daylight() {
    return mix(0.15, 1.0, air.lamps);
}
