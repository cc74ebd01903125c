#include "shaders/shared/lighting.h"

// Relative to the eye, and dimmed by their flicker, which becomes the share that is lost at this moment.
layout(std430, binding = lights_in_view_binding) buffer LightsInView {
    uint lights_in_view_count;
    Light lights_in_view[];
};
