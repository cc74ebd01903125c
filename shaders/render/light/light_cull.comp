// Keeps the lights that reach into the view, so that tiles have fewer to try.
#include "shaders/render/common.glsl"
#include "shaders/render/light/lights_in_view.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(location = 0) uniform uint light_count;
layout(std430, binding = lights_binding) readonly buffer Lights { Light lights[]; };

void main() {
    if (linear_thread() >= light_count) {
        return;
    }
    Light light = lights[linear_thread()];
    float own_row = floor(7.0 * light.position.x + 13.0 * light.position.y);
    light.flicker *= smoothstep(0.2, 0.9, smooth_noise(vec2(11.0 * view.seconds, own_row)).x);
    light.colour *= 1.0 - light.flicker;
    light.position -= view.eye;
    if (sphere_in_frustum(light.position, light.range)) {
        lights_in_view[atomicAdd(lights_in_view_count, 1u)] = light;
    }
}
