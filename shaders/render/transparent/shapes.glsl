// What a sprite shows at a point of its square from -1 to 1: light, premultiplied, and how much it hides.
// Fire and smoke are cut from flat triangles, like the models that they go with.
#include "shaders/render/common.glsl"
#include "shaders/render/transparent/sprite_list.glsl"

// The triangle round a point, in a lattice of equilateral ones with sides of 1.
struct Facet {
    vec3 x;  // of its corners
    vec3 y;
    vec3 weights;  // of its corners at the point
    vec3 randoms;     // of its corners, from 0 to 1
};

Facet facet_at(vec2 point, uint seed) {
    const float row_height = 0.8660254;
    vec2 skewed = vec2(point.x - 0.5 * point.y / row_height, point.y / row_height);
    vec2 within = fract(skewed);
    float beyond = within.x + within.y - 1.0;
    float third = step(0.0, beyond);
    vec3 columns = floor(skewed.x) + vec3(1.0, 0.0, third);
    vec3 rows = floor(skewed.y) + vec3(0.0, 1.0, third);
    uvec3 corners = uvec3(ivec3(columns) + 8191 * ivec3(rows)) + seed;
    return Facet(columns + 0.5 * rows, row_height * rows, vec3(beyond < 0.0 ? within : 1.0 - within.yx, abs(beyond)),
                 vec3(scramble(corners.x) >> 24u, scramble(corners.y) >> 24u, scramble(corners.z) >> 24u) / 255.0);
}

float mean(vec3 values) {
    return dot(values, vec3(1.0 / 3.0));
}

// From dull red through orange to a yellow that the tone map turns white.
vec3 fire_colour(float heat) {
    float squared = heat * heat;
    return squared * vec3(3.6 - 1.3 * min(heat, 1.0), 0.1 + 1.25 * heat, 0.06 * squared * squared);
}

const float facets = 2.6;  // across a billow's radius

vec4 billow_at(Sprite sprite, Facet facet) {
    vec3 x = (facet.x - 0.5) / facets;
    vec3 y = (facet.y - 0.3) / facets;
    vec3 bulk = 1.0 - sqrt(x * x + y * y) - 0.42 * facet.randoms * facet.randoms;
    float inside = dot(facet.weights, bulk - sprite.change * (0.3 + 0.6 * facet.randoms));
    float edge = mix(0.22, 0.08, min(2.0 * sprite.heat, 1.0));
    float cover = clamp(inside / (edge + 1.0 / sprite.half_size.y), 0.0, 1.0);

    float up = dot(vec2(mean(x), mean(y)), sprite.axis.yx) + 0.8 * (mean(facet.randoms) - 0.5);
    float heat = sprite.heat * (0.82 + 0.55 * mean(bulk) - 0.3 * up) - 0.17;
    vec3 light = sprite.colour * (0.9 + 0.6 * up) + sprite.underlight * max(0.35 - 0.8 * up, 0.0) +
                 fire_colour(max(heat, 0.0));
    return cover * vec4(light, 1.0);
}

// A teardrop along x, eaten into by ripples that run to its tip, in three bands of heat.
vec4 tongue_at(Sprite sprite, vec2 point, Facet facet) {
    float along = 0.5 + 0.5 * point.x;
    float ripple = dot(facet.weights, facet.randoms);
    float sway = 0.22 * along * sin(6.0 * along - 9.0 * sprite.change + float(sprite.seed & 255u));
    float width = min(0.7 + 2.5 * along, 1.2 * (1.0 - along));
    float inside = min(width - abs(point.y + sway) - (0.3 + 0.9 * along) * ripple + 0.35 * along, 8.0 * (1.0 - along));
    vec3 bands = clamp((inside - vec3(0.0, 0.2, 0.44)) / (0.03 + 1.0 / sprite.half_size.y), 0.0, 1.0);
    float heat = sprite.heat * (0.56 - 0.16 * along + 0.24 * bands.y + 0.3 * bands.z);
    // The outer band hides little, so that flames side by side melt into one.
    float rooted = smoothstep(0.0, 0.16, along - 0.1 * point.y * point.y);
    return bands.x * rooted * vec4(mix(0.6, 0.85, bands.y) * fire_colour(heat), mix(0.3, 0.75, bands.y));
}

// A kite with a ridge, whose two sides catch the light in turn.
vec4 shard_at(Sprite sprite, vec2 point) {
    vec4 randoms = random4(sprite.seed);
    float turned = cos(sprite.change);
    float widest = randoms.x - 0.5;
    float taper = point.x < widest ? (1.0 + point.x) / (1.0 + widest) : (1.0 - point.x) / (1.0 - widest);
    float inside = taper * (0.25 + 0.5 * abs(turned)) * (point.y < 0.0 ? 0.5 + 0.5 * randoms.y : 1.0) - abs(point.y);
    float shade = 0.85 + 0.45 * sign(point.y) * turned + (point.x < widest ? -0.2 : 0.2);
    return clamp(inside * sprite.half_size.y + 0.5 * taper, 0.0, 1.0) * vec4(sprite.colour * shade, 1.0);
}

vec4 drop_at(Sprite sprite, vec2 point) {
    float shaft = sprite.half_size.x / sprite.half_size.y - 1.0;  // half of it, in radii
    float along = point.x * (shaft + 1.0);
    float on_shaft = clamp(along, -shaft, shaft);
    float thickness = 1.0 - 0.8 * (shaft - on_shaft) / (2.0 * shaft + 0.5);
    float inside = thickness - length(vec2(along - on_shaft, point.y));
    return clamp(inside * sprite.half_size.y + 0.4, 0.0, thickness + 0.3) / 1.3 * vec4(sprite.colour, 1.0);
}

float brightness_at(uint shape, vec2 point) {
    vec2 aside = abs(point);
    float round_fade = max(1.0 - length(point), 0.0);
    float cubed = round_fade * round_fade * round_fade;
    float rays = max(1.0 - sqrt(aside.x) - sqrt(aside.y), 0.0);
    return shape == shape_glow   ? round_fade * round_fade
           : shape == shape_star ? 2.0 * rays * round_fade + 0.25 * cubed * cubed
                                 : (1.0 - aside.x) * (1.0 - aside.y) * (1.0 - aside.y);
}

// False where it certainly shows nothing, as in the corners of the round ones.
bool may_cover(uint shape, vec2 point) {
    bool is_round = shape == shape_glow || shape == shape_star || shape == shape_billow;
    return is_round ? dot(point, point) < 1.0 : max(abs(point.x), abs(point.y)) < 1.0;
}

vec4 sprite_at(Sprite sprite, vec2 point) {
    vec2 on_tongue = vec2(2.1 + 2.1 * point.x - 6.0 * mod(sprite.change, 600.0), 2.0 * point.y);
    Facet facet = facet_at(sprite.shape == shape_tongue ? on_tongue : facets * point + vec2(0.5, 0.3), sprite.seed);
    switch (sprite.shape) {
        case shape_billow: return billow_at(sprite, facet);
        case shape_tongue: return tongue_at(sprite, point, facet);
        case shape_shard: return shard_at(sprite, point);
        case shape_drop: return drop_at(sprite, point);
        default: return vec4(sprite.colour * brightness_at(sprite.shape, point), 0.0);
    }
}
