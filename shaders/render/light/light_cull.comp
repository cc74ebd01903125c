// Keeps the lights that reach into the view past its walls, so that tiles have fewer to try. By day it puts out
// the scenery's outdoor lamps, and dims the other lights there.
#include "shaders/render/bounds.glsl"
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/light/lights_in_view.glsl"
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/zombie.h"
#if INTERIORS
#include "shaders/render/light/indoors.glsl"
#endif

layout(local_size_x = 64) in;
layout(location = 0) uniform uint light_count;  // The last is the torch.
layout(location = 1) uniform uint lamp_count;   // The first are the scenery's.
layout(std430, binding = lights_binding) readonly buffer Lights { Light lights[]; };

// Lamps come on one by one.
float share_at_this_hour(Light light) {
    float turn = 0.8 * random4(ivec2(floor(light.position.xy))).x;
    float share = linear_thread() < lamp_count ? smoothstep(turn, turn + 0.15, air.lamps) : against_daylight();
#if INTERIORS
    share = floor_at(light.position.xy, shadows.floor_texel) != 0u ? 1.0 : share;
#endif
    return share;
}

void main() {
    if (linear_thread() >= light_count) {
        return;
    }
    Light light = lights[linear_thread()];
    float own_row = floor(7.0 * light.position.x + 13.0 * light.position.y);
    light.flicker *= smoothstep(0.2, 0.9, smooth_noise(vec2(11.0 * view.seconds, own_row)).x);
    float share = share_at_this_hour(light);
    light.colour *= share * (1.0 - light.flicker);
    light.position -= view.eye;
    ViewBounds bounds = ViewBounds(light.position, vec3(light.range));
    if (light.range > 0.0 && share > 0.0 && may_see(view, bounds, 4)) {
        uint number = atomicAdd(lights_in_view_count, 1u);
        bool is_torch = linear_thread() + 1u == light_count;
        ScreenRect footprint = screen_rect_of(view, bounds);
        ivec4 pixels = ivec4(clamp(vec4(footprint.low, footprint.high), vec4(0.0), vec4(view.size, view.size)));
        lights_in_view[number].light = light;
        lights_in_view[number].pixels = uvec2(pack_halves(pixels.x, pixels.y), pack_halves(pixels.z, pixels.w));
        lights_in_view[number].fog_transmittance = is_torch ? -1.0 : fog_transmittance(light.position);
        float reach = light.range * view.focal_length / max(length(light.position), light.range);
        uint size = is_torch ? light_sizes - 1u : min(uint(findMSB(uint(reach) | 1u)), light_sizes - 2u);
        lights_in_view[number].wedges = size;
        atomicAdd(wedges_by_size[size], wedges_for(size));
        grow_dispatch(light_groups, number + 1u, 1024u);
    }
}
