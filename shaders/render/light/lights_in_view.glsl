#include "shaders/shared/lighting.h"
#include "shaders/shared/tiles.h"

layout(std430, binding = lights_in_view_binding) buffer LightsInView {
    DispatchCommand light_groups;  // one to a light
    uint lamps_in_view;
    uvec3 unused;
    uint wedges_taken;
    uvec2 wedges[wedge_room];  // a nearer wall and a farther one: their distances and slopes, as half floats
    LightInView lights_in_view[];
};

const uint torch_in_view = 0u;  // The lamps follow it.

// From 0 to 1, anticlockwise from +X. It is cheaper than the true angle.
float turn_of(vec2 way) {
    float across = way.y / max(abs(way.x) + abs(way.y), 1e-9);
    return 0.25 * (way.x < 0.0 ? 2.0 - across : way.y < 0.0 ? 4.0 + across : across);
}

vec2 way_of(float turn) {
    return normalize(abs(4.0 * fract(turn - vec2(0.0, 0.25)) - 2.0) - 1.0);
}
