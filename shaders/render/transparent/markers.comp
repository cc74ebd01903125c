// Discs on the ground. Nothing transparent can be behind the ground, so they go on before all the rest.
// Characters who stand on one take its colour, and its rim shows through them.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/transparent/paint.glsl"
#include "shaders/shared/sprites.h"

layout(location = 0) uniform uint marker_count;
layout(std430, binding = markers_binding) readonly buffer Markers { Marker markers[]; };

const float rim_metres = 0.1;
const float rim_brightness = 2.2;
const float see_through_metres = 16.0;  // how far behind a character a rim still shows

float rim_cover(Marker marker, GroundPoint ground) {
    vec2 offset = ground.place - marker.centre;
    float pixel = pixel_metres(ground, offset / max(length(offset), 1e-6));
    float inside = marker.radius - length(offset);
    float width = min(max(rim_metres, 2.0 * pixel), 0.5 * marker.radius);
    return clamp(min(inside, width - inside) / pixel + 0.5, 0.0, 1.0);
}

// It deepens towards the rim.
float disc_cover(Marker marker, vec2 place) {
    float out_from_middle = distance(place, marker.centre) / marker.radius;
    return out_from_middle < 1.0 ? min(marker.colour.a * (0.45 + 0.9 * pow(out_from_middle + 1e-6, 4.0)), 1.0) : 0.0;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    float depth = imageLoad(depths, pixel).r;
    GroundPoint ground = ground_behind(pixel);
    bool on_ground = shows_ground(ground, depth);
    bool on_character = !on_ground && drawn_by(imageLoad(surfaces, pixel).xy) >= drawn_by_mesh;
    if (!on_ground && !on_character) {
        return;
    }
    vec3 point = ray_through(vec2(pixel) + 0.5) * min(depth, ground.depth);
    float rim_share = on_ground ? 1.0 : 0.4 * step(ground.depth, depth + see_through_metres);
    float clearness = fog_transmittance(point);
    vec4 colour = vec4(0.0);
    for (uint index = 0u; index < marker_count; ++index) {
        Marker marker = markers[index];
        float shown = clearness * min(8.0 * marker.colour.a, 1.0);
        colour = over(clearness * disc_cover(marker, point.xy) * vec4(0.7 * marker.colour.rgb, 1.0), colour);
        colour = over(
            shown * rim_share * rim_cover(marker, ground) * vec4(rim_brightness * marker.colour.rgb, 1.0),
            colour);
    }
    paint(pixel, colour);
}
