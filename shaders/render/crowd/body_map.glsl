// Reads which part of the body a pixel of our own crowd shows. assets/generators/characters/body_map.py paints
// that into channels that every tier has.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"

const vec3 painted_dead_skin = vec3(0.66, 0.74, 0.60);
const vec3 painted_living_skin = vec3(0.82, 0.71, 0.66);

// All but the first three are shares, from 0 to 1.
struct BodySpot {
    vec2 place;   // metres round the body from its middle line, and up it. The back lies on the front.
    float blur;   // the metres that the pixel spans
    float shade;  // of the cloth's folds, about 1
    float cloth;  // or hair
    float light;  // a top or a hat, and not trousers or hair
    float front;  // of a top
    float sleeve;
    float optional;  // some have bare skin here: forearms, shins, cropped hair and a beard
};

float rise(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

BodySpot body_spot(Surface surface, float mask, float blur) {
    vec3 colour = surface.colour;
    float value = luminance(colour);
    float blueness = colour.b - colour.r;
    float hue = (colour.g - colour.r) / max(blueness, 0.01);
    float light = rise(0.30, 0.40, value);
    return BodySpot(vec2(1.6 * (surface.roughness - 0.75), 1.9 * mask), blur, min(value / mix(0.25, 0.54, light), 1.2),
                    rise(0.0, 0.2, blueness / (value + 0.05)), light, rise(0.26, 0.15, hue), rise(0.40, 0.50, hue),
                    rise(0.68, 0.78, hue));
}

// The share of the pixel that lies within an edge, when its middle is so many metres within.
float within(BodySpot spot, float metres) {
    return clamp(0.5 + metres / spot.blur, 0.0, 1.0);
}

// Likewise between two edges, however thin the band is.
float in_band(BodySpot spot, float offset, float half_width) {
    return within(spot, half_width - abs(offset)) * min(2.0 * half_width / spot.blur, 1.0);
}

// From -1 to 1, in straight lines.
vec2 zigzag(vec2 turns) {
    return 4.0 * abs(fract(turns) - 0.5) - 1.0;
}

// Stripes along each axis, which fade to their mean of a half before they can shimmer.
vec2 stripes(BodySpot spot, float period) {
    float pixels = period / spot.blur;
    return 0.5 + rise(2.5, 5.0, pixels) * clamp(0.25 * pixels * zigzag(spot.place / period), -0.5, 0.5);
}

// Blots within -1 and 1, about `size` metres apart, which fade to 0 likewise. It is far cheaper than a noise.
float blots(BodySpot spot, float size, vec2 seed) {
    vec2 turns = mat2(0.8, 0.6, -0.6, 0.8) * spot.place / size + seed;
    vec2 waves = zigzag(turns + 0.27 * zigzag(turns.yx * vec2(0.61, 0.83) + seed));
    return 0.5 * (waves.x + waves.y) * rise(2.0, 5.0, size / spot.blur);
}
