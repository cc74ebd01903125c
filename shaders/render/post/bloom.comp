// One step of the bloom's pyramid, down or up (Bjorge, "Bandwidth-Efficient Rendering", 2015).
#include "shaders/render/common.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform float threshold;  // light below this is left out
layout(location = 1) uniform float kept;       // the share of what the target already holds
layout(binding = 0) uniform sampler2D source;
layout(binding = 0, rgba16f) uniform image2D target;

vec3 bright_part(vec2 place) {
    vec3 light = min(textureLod(source, place, 0.0).rgb, 12.0);  // A lone glint must not flash.
    return light * max(1.0 - threshold / max(brightest(light), 1e-4), 0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 size = imageSize(target);
    if (any(greaterThanEqual(pixel, size))) {
        return;
    }
    vec2 place = (vec2(pixel) + 0.5) / vec2(size);
    vec2 reach = (kept > 0.0 ? 0.6 : 1.0) / vec2(textureSize(source, 0));
    vec3 blurred = 0.25 * (bright_part(place + reach) + bright_part(place - reach) +
                           bright_part(place + vec2(reach.x, -reach.y)) + bright_part(place - vec2(reach.x, -reach.y)));
    imageStore(target, pixel, vec4(kept > 0.0 ? mix(blurred, imageLoad(target, pixel).rgb, kept) : blurred, 1.0));
}
