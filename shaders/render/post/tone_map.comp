// From light to the screen's colours.
#include "shaders/render/light/atmosphere.glsl"

layout(local_size_x = 64, local_size_y = 1) in;
layout(location = 0) uniform float exposure;
layout(location = 1) uniform float bloom_strength;
layout(location = 2) uniform bool tone_mapping;
layout(location = 3) uniform bool night_vision;
layout(binding = 0) uniform sampler2D radiance;
layout(binding = 1) uniform sampler2D bloom;
layout(binding = output_image, rgba8) writeonly uniform image2D picture;

// A toe that deepens the darks, and a shoulder on which bright colours keep their hue and then go white. By
// day there is light enough for a longer toe, which deepens colours too.
vec3 film(vec3 light) {
    light *= mix(1.3 * (light + 0.07) / (light + 0.26), vec3(1.0), air.lamps);
    float peak = max(brightest(light), 1e-6);
    float mapped = (1.0 - exp(-1.35 * peak)) * (peak + 0.012) / (peak + 0.024);
    return mix(light / peak, vec3(1.0), 0.75 * smoothstep(0.8, 7.0, peak)) * mapped;
}

vec3 through_goggles(vec3 light, ivec2 pixel, float from_middle) {
    float grain = random4(pixel + 7919 * int(24.0 * view.seconds)).x;
    float gained = 1.6 * sqrt(luminance(light)) * (0.85 + 0.3 * grain);
    return vec3(0.14, 1.0, 0.22) * 2.2 * gained * gained * sqrt(gained + 0.6) * (1.0 - smoothstep(0.4, 0.72, from_middle));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    vec2 place = (vec2(pixel) + 0.5) / vec2(view.size);
    float from_middle = distance(place, vec2(0.5));
    vec4 seen = texelFetch(radiance, pixel, 0);
    vec3 light = exposure * (seen.rgb + (bloom_strength > 0.0 ? bloom_strength * textureLod(bloom, place, 0.0).rgb : vec3(0.0)));
    light = night_vision ? through_goggles(light, pixel, from_middle) : light;
    vec3 colour = srgb_from_linear(tone_mapping ? film(light * (1.0 - 0.7 * from_middle * from_middle)) : light);
    // Dithering hides the bands of a dark sky.
    float dither = tone_mapping ? (fract(dot(vec2(pixel), vec2(0.7548777, 0.5698403))) - 0.5) / 255.0 : 0.0;
    imageStore(picture, pixel, vec4(colour + dither, seen.a));
}
