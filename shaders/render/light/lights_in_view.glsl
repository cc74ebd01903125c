#include "shaders/shared/lighting.h"

// Relative to the eye, and dimmed by their flicker.
layout(std430, binding = lights_in_view_binding) buffer LightsInView {
    uint lights_in_view_count;
    Light lights_in_view[];
};
