// What a sprite shows at a point of its square from -1 to 1: light, premultiplied, and how much it hides.
// Fire, smoke and blood are cut from one reading of the noise of puffs.comp.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/transparent/sprite_list.glsl"

layout(binding = puffs_unit) uniform sampler2D puffs;

// A point of a sprite.
struct Spot {
    vec2 point;
    vec3 colour;
    vec4 randoms;  // the sprite's
    vec4 noise;    // from -0.5 to 0.5
};

// From dull red through orange to a yellow that the tone map turns white.
vec3 fire_colour(float heat) {
    return heat * heat * heat * vec3(3.6 - 0.9 * min(heat, 1.0), 0.05 + 1.15 * heat, 0.09 * heat * heat);
}

// Where a ball of puffs is solid, above 0.
float bulk_at(Sprite sprite, Spot spot) {
    float worn = max(sprite.change - 0.45, 0.0);
    float room = 1.0 - dot(spot.point, spot.point);
    return min(room - 0.42 + 0.8 * spot.noise.x + 0.4 * spot.noise.w - 1.5 * worn * worn, 2.0 * room);
}

// The puffs are lit from the sky's brightest side and from below. In a fire they are sooty, and the creases
// between them hot.
vec4 billow_at(Sprite sprite, Spot spot, vec4 underlight_and_heat) {
    float bulk = bulk_at(sprite, spot);
    float hot = min(underlight_and_heat.a, 1.0);
    float cover = smoothstep(0.0, mix(0.55, 0.3, hot), bulk);
    vec2 lean = 0.55 * spot.point + 1.0 * spot.noise.yz;
    lean = lean.x * sprite.axis + lean.y * vec2(-sprite.axis.y, sprite.axis.x);
    vec2 to_light = vec2(dot(air.to_moon, view.right), dot(air.to_moon, view.up) + 0.3);
    float heat = underlight_and_heat.a * (0.6 + 0.5 * bulk + 0.6 * spot.noise.w) - (1.7 - 0.7 * hot) * spot.noise.x * hot - 0.05;
    vec3 light = spot.colour * max(1.0 + dot(lean, to_light) + 0.5 * spot.noise.x, 0.25) +
                 underlight_and_heat.rgb * max(0.16 - 0.5 * lean.y, 0.02) + fire_colour(max(heat, 0.0));
    return cover * vec4(light, 1.0);
}

vec4 splash_at(Sprite sprite, Spot spot) {
    float room = 1.0 - dot(spot.point, spot.point);
    float inside = spot.noise.x + 0.6 * spot.noise.w + room * mix(1.1, 0.35, sqrt(sprite.change)) - 0.55;
    return clamp(inside * min(0.4 * sprite.half_size.y, 25.0), 0.0, min(6.0 * room, 1.0)) *
           vec4(spot.colour * (1.15 - inside), 1.0);
}

// A teardrop along x, bent and torn by ripples that run to its tip. Its rim is cool and hides little, so that
// flames side by side melt into one.
vec4 tongue_at(Spot spot, float heat) {
    float along = 0.5 + 0.5 * spot.point.x;
    float aside = spot.point.y + along * (1.1 * spot.noise.w + 0.5 * spot.noise.z);
    float room = 1.0 - dot(spot.point, spot.point);
    float inside = min(0.95 - 0.85 * along - 1.05 * abs(aside) - (0.7 + 0.5 * along) * (spot.noise.x + 0.08), 1.5 * room);
    float cover = smoothstep(0.0, 0.2, inside) * smoothstep(0.0, 0.3, along);
    return cover * vec4(0.8 * fire_colour(heat * (0.55 + 0.8 * max(inside, 0.0))), 0.3 + 0.45 * cover);
}

// A kite with a ridge, whose two sides catch the light in turn.
vec4 shard_at(Sprite sprite, Spot spot) {
    vec2 point = spot.point;
    float turned = 2.0 * abs(2.0 * fract(sprite.change) - 1.0) - 1.0;
    float widest = spot.randoms.x - 0.5;
    float taper = (point.x < widest ? 1.0 + point.x : 1.0 - point.x) / (point.x < widest ? 1.0 + widest : 1.0 - widest);
    float inside = taper * (0.25 + 0.5 * abs(turned)) * (point.y < 0.0 ? 0.5 + 0.5 * spot.randoms.y : 1.0) - abs(point.y);
    float shade = 0.85 + 0.45 * sign(point.y) * turned + (point.x < widest ? -0.2 : 0.2);
    return clamp(inside * sprite.half_size.y + 0.5 * taper, 0.0, 1.0) * vec4(spot.colour * shade, 1.0);
}

// The longer it is drawn out, the fainter its tail.
vec4 drop_at(Sprite sprite, Spot spot) {
    float cover = min(2.0 * (1.0 - dot(spot.point, spot.point)), 1.0);
    float tail = (0.5 - 0.5 * spot.point.x) * (1.0 - sprite.half_size.y / sprite.half_size.x);
    return cover * (1.0 - tail) * vec4(spot.colour, 1.0);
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

// False where it shows nothing.
bool may_cover(uint shape, vec2 point) {
    return shape == shape_beam ? max(abs(point.x), abs(point.y)) < 1.0 : dot(point, point) < 1.0;
}

// A billow's noise is bent as if round a ball.
vec2 place_in_noise(Sprite sprite, vec2 point) {
    return sprite.shape == shape_tongue   ? vec2(0.13, 0.15) * point - vec2(0.45 * sprite.change, 0.0)
           : sprite.shape == shape_splash ? 0.3 * point
                                          : point * (0.17 + 0.05 * dot(point, point)) - vec2(0.2 * sprite.change, 0.0);
}

vec4 sprite_at(Sprite sprite, vec2 point) {
    vec4 colour = unpack_four_halves(sprite.colour_and_opacity);
    vec4 underlight_and_heat = unpack_four_halves(sprite.underlight_and_heat);
    vec4 randoms = unpackUnorm4x8(sprite.randoms);
    Spot spot = Spot(point, colour.rgb, randoms, textureLod(puffs, randoms.zw + place_in_noise(sprite, point), 0.0) - 0.5);
    switch (sprite.shape) {
        case shape_billow: return colour.a * billow_at(sprite, spot, underlight_and_heat);
        case shape_splash: return colour.a * splash_at(sprite, spot);
        case shape_tongue: return colour.a * tongue_at(spot, underlight_and_heat.a);
        case shape_shard: return colour.a * shard_at(sprite, spot);
        case shape_drop: return colour.a * drop_at(sprite, spot);
        default: return vec4(colour.a * colour.rgb * brightness_at(sprite.shape, point), 0.0);
    }
}
