// The names of shops: see render/world/signs.hpp.
#include "shaders/render/world/paint.glsl"
#include "shaders/render/world/world.glsl"

layout(binding = signs_unit) uniform sampler2D signs;

const float sign_texel = 0.02;  // metres
const vec2 sign_size = sign_texel * vec2(sign_width, sign_height);
const float mean_lettering = 0.16;

// The share of the pixel that letters cover. `at` is metres from the sign's middle.
float lettering(vec2 at, vec2 blur, float name) {
    const float column = float(signs_a_column);
    vec2 place = vec2(floor(name / column), mod(name, column));
    vec2 places = max(vec2(ceil(world.shop_names / column), min(world.shop_names, column)), 1.0);
    float texels = max(0.75 * blur.x, blur.y) / sign_texel;
    vec2 in_sign = vec2(0.5) + vec2(at.x, -at.y) / sign_size;
    float level = cheap_level(clamp(log2(texels) - 0.2, 0.0, float(sign_levels - 1)));
    // Clear of the names above and below.
    float margin = 0.5 * exp2(ceil(level)) / float(sign_height);
    float ink = textureLod(signs, (place + vec2(in_sign.x, clamp(in_sign.y, margin, 1.0 - margin))) / places, level).r;
    // Close by, an edge is where the blend of two texels passes a half.
    ink = clamp((ink - 0.5) / min(texels, 1.0) + 0.5, 0.0, 1.0);
    return float(name < world.shop_names) * mix(mean_lettering, ink, sharpness(0.6, blur)) * in_box(at, 0.5 * sign_size, blur);
}
