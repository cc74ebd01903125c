// The light of a scene. Colours are linear.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint atmosphere_binding = 4u;  // uniform buffer

struct Atmosphere {
    vec3 to_moon;
    float exposure;
    vec3 moonlight;
    float glow;  // the brightness of what emits
    vec3 sky_light;
    float fog_density;  // a metre, at ground level
    vec3 ground_light;
    float fog_height;  // metres in which the density falls to 1/e
    vec3 fog_colour;
    float sky_opacity;  // 0 leaves the background transparent
};

SHARED_END
