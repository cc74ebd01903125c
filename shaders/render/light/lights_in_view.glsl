#include "shaders/shared/lighting.h"
#include "shaders/shared/tiles.h"

// A light's size is the power of two of its range in pixels. The torch alone has the last.
const uint light_sizes = 11u;

// One that is a few pixels wide asks for none, and so casts no shadows.
uint wedges_for(uint size) {
    return size < 3u ? 0u : clamp(2u << size, fewest_wedges, most_wedges);
}

// The counters take the room of one light.
layout(std430, binding = lights_in_view_binding) buffer LightsInView {
    DispatchCommand light_groups;  // one to a light
    uint lights_in_view_count;
    uint wedges_taken;
    uint wedges_by_size[light_sizes];  // that are asked for
    LightInView lights_in_view[];
};
layout(binding = lights_in_view_unit) uniform usamplerBuffer light_texels;  // the same

LightInView fetch_light(uint number) {
    int first = 4 * int(number + 1u);
    vec4 place = uintBitsToFloat(texelFetch(light_texels, first));
    vec4 colour = uintBitsToFloat(texelFetch(light_texels, first + 1));
    vec4 cone = uintBitsToFloat(texelFetch(light_texels, first + 2));
    uvec4 more = texelFetch(light_texels, first + 3);
    return LightInView(Light(place.xyz, place.w, colour.rgb, colour.w, cone.xyz, cone.w), more.xy, uintBitsToFloat(more.z), more.w);
}

// From 0 to 1, anticlockwise from +X. It is cheaper than the true angle.
float turn_of(vec2 way) {
    float across = way.y / max(abs(way.x) + abs(way.y), 1e-9);
    return 0.25 * (way.x < 0.0 ? 2.0 - across : way.y < 0.0 ? 4.0 + across : across);
}

vec2 way_of(float turn) {
    return normalize(abs(4.0 * fract(turn - vec2(0.0, 0.25)) - 2.0) - 1.0);
}
