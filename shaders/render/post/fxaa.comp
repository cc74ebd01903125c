// Blurs along edges (Lottes, "FXAA", 2009, in its lighter form).
#include "shaders/render/common.glsl"
#include "shaders/shared/view.h"

layout(local_size_x = 64, local_size_y = 1) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 0, rgba8) readonly uniform image2D source_texels;
layout(binding = output_image, rgba8) writeonly uniform image2D picture;

const float least_contrast = 0.045;
const float longest_reach = 4.0;  // pixels along an edge

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, imageSize(picture)))) {
        return;
    }
    vec2 place = (vec2(pixel) + 0.5) / vec2(imageSize(picture));
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec4 colour = imageLoad(source_texels, pixel);
    // The mean brightness round each of the pixel's corners: south-west, south-east, north-west, north-east.
    vec4 corners = vec4(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float own = luminance(imageLoad(source_texels, clamp(pixel + ivec2(x, y), ivec2(0), imageSize(picture) - 1)).rgb);
            corners += 0.25 * own * vec4(x <= 0 && y <= 0, x >= 0 && y <= 0, x <= 0 && y >= 0, x >= 0 && y >= 0);
        }
    }
    float darkest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), luminance(colour.rgb));
    float lightest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), luminance(colour.rgb));

    if (lightest - darkest > max(least_contrast, 0.16 * lightest)) {
        vec2 slope = vec2(dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)));
        vec2 along = vec2(-slope.y, slope.x) / max(length(slope), 1e-5);
        // The nearer an edge is to an axis, the longer its steps are.
        vec2 far = along * min(0.35 / max(min(abs(along.x), abs(along.y)), 1e-3), 0.5 * longest_reach) * texel;
        vec2 near = 0.5 * along * texel;
        vec4 narrow = 0.5 * (textureLod(source, place + near, 0.0) + textureLod(source, place - near, 0.0));
        vec4 wide = 0.5 * narrow + 0.25 * (textureLod(source, place + far, 0.0) + textureLod(source, place - far, 0.0));
        colour = luminance(wide.rgb) < darkest || luminance(wide.rgb) > lightest ? narrow : wide;
    }
    imageStore(picture, pixel, colour);
}
