// What a member of our own crowd wears. It goes by the id alone, so one who turns keeps it.
#include "shaders/render/crowd/body_map.glsl"
#include "shaders/shared/crowd_draw.h"

const uint cloth_dyes[16] = uint[](
    0x9E2924u, 0x3D5C94u, 0xB8B2A3u, 0x4C6B42u, 0xBD9438u, 0x6B4C38u, 0x42454Cu, 0x754775u,
    0x33757Au, 0xC76629u, 0x8A99B2u, 0x8F805Cu, 0x66666Bu, 0x702933u, 0xD1CCC7u, 0x38426Bu);

const uint striped = 1u;
const uint checked = 2u;
const uint open_front = 4u;
const uint with_tie = 8u;
const uint other_sleeves = 16u;
const uint reflective = 32u;
const uint chest_band = 64u;
const uint hooded = 128u;
const uint with_hat = 256u;
const uint with_badge = 512u;
const uint mottled = 1024u;
const uint long_sleeves = 2048u;
const uint short_sleeves = 4096u;
const uint own = 0u;  // in place of a colour: the id chooses it

// The colours of the top, of its pattern or what is under it, and of the trousers; then its features.
const uvec4 outfits[16] = uvec4[](
    uvec4(own, own, own, 0u),
    uvec4(own, own, own, with_hat),
    uvec4(own, 0xCCC7BAu, own, striped),
    uvec4(own, 0x26262Bu, own, striped),
    uvec4(own, 0x211F24u, own, checked),
    uvec4(own, 0xC7BFADu, own, checked),
    uvec4(own, own, own, open_front | long_sleeves),
    uvec4(0x3B2E26u, own, own, open_front | long_sleeves),                                // leather
    uvec4(own, own, own, hooded | long_sleeves),
    uvec4(own, 0xCCC7BAu, own, other_sleeves | chest_band),                               // a team's shirt
    uvec4(own, own, own, mottled | short_sleeves),                                        // a print
    uvec4(0x33363Du, 0xD6D6D1u, 0x33363Du, with_tie | long_sleeves),                      // a suit
    uvec4(0xD1D1C9u, own, own, open_front | with_badge | long_sleeves),                   // a doctor's coat
    uvec4(0x4C9994u, 0x4C9994u, 0x428580u, with_badge | with_hat | short_sleeves),        // scrubs
    uvec4(0x242E52u, 0xB8BFCCu, 0x21263Du, chest_band | with_badge | with_hat),           // police
    uvec4(0xD9C21Fu, 0x454A54u, own, reflective | other_sleeves | with_hat));             // road works
const uvec4 fatigues = uvec4(0xA39966u, 0x66703Du, 0x858052u, mottled);

struct Outfit {
    vec3 top;
    vec3 second;
    vec3 trousers;
    uint features;
};

vec3 rgb_of(uint bits) {
    return unpackUnorm4x8(bits).bgr;
}

vec3 cloth_dye(float random) {
    return rgb_of(cloth_dyes[uint(random * 15.99)]);
}

Outfit outfit_of(uint id, uint dress) {
    vec4 randoms = random4(~id);
    uint bits = scramble(id ^ 0x0C107E5u);
    uvec4 row = dress == dress_soldier ? fatigues : outfits[bits & 15u];
    vec3 denim_to_khaki = mix(vec3(0.24, 0.31, 0.45), vec3(0.50, 0.44, 0.33), randoms.z * randoms.z);
    Outfit outfit = Outfit(row.x == own ? cloth_dye(randoms.x) : rgb_of(row.x), row.y == own ? cloth_dye(randoms.y) : rgb_of(row.y),
                           row.z == own ? denim_to_khaki * mix(0.5, 1.1, randoms.w) : rgb_of(row.z), row.w);
    outfit.top *= mix(0.85, 1.08, fract(16.0 * randoms.x));
    outfit.features |= (row.w & long_sleeves) == 0u ? bits & short_sleeves : 0u;
    return outfit;
}

float has(Outfit outfit, uint feature) {
    return float((outfit.features & feature) != 0u);
}

// `blot` is of blots().
vec3 top_colour(Outfit outfit, BodySpot spot, float blot) {
    float across = abs(spot.place.x);
    float height = spot.place.y;
    float trunk = 1.0 - spot.sleeve;
    vec2 lines = stripes(spot, 0.115);
    float opening = has(outfit, with_tie) > 0.0 ? 0.24 * (height - 1.12) : 0.06;
    float opened = has(outfit, open_front | with_tie) * spot.front * in_band(spot, across, max(opening, 0.0));
    float second = has(outfit, striped) * 0.85 * lines.y + has(outfit, checked) * 0.42 * (lines.x + lines.y) + opened +
                   has(outfit, other_sleeves) * spot.sleeve + has(outfit, mottled) * clamp(0.4 + 5.0 * blot, 0.0, 1.0) +
                   has(outfit, chest_band) * trunk * in_band(spot, height - 1.29, 0.03);
    vec3 colour = mix(outfit.top, outfit.second, second);
    colour = mix(colour, vec3(0.5, 0.13, 0.14), has(outfit, with_tie) * opened * in_band(spot, across, 0.018));
    float tapes = max(in_band(spot, abs(height - 1.17) - 0.06, 0.02), in_band(spot, across - 0.1, 0.02) * within(spot, height - 1.23));
    float badge = spot.front * in_band(spot, spot.place.x - 0.11, 0.028) * in_band(spot, height - 1.39, 0.024);
    return mix(colour, vec3(0.8, 0.81, 0.8), has(outfit, reflective) * trunk * tapes + has(outfit, with_badge) * badge);
}

// Mostly dark, but also fair, red or grey.
vec3 hair_colour(vec2 randoms) {
    vec3 light = randoms.y < 0.5 ? vec3(0.76, 0.62, 0.36) : randoms.y < 0.72 ? vec3(0.62, 0.29, 0.13) : vec3(0.68, 0.67, 0.64);
    return mix(vec3(0.13, 0.1, 0.085), light, rise(0.3, 1.0, randoms.x));
}

// The colour of cloth or hair there, and how much of it covers the skin. `randoms` are the head's.
vec4 covering_of(Outfit outfit, BodySpot spot, vec4 randoms, float blot) {
    float height = spot.place.y;
    // Only hair is dark above the waist, so it can be told from a shoulder even where the heights are coarse.
    float head = within(spot, height - mix(1.25, 1.62, spot.light));
    float scalp = within(spot, height - 1.67);
    float hat = max(spot.light * within(spot, height - 1.8), has(outfit, with_hat) * within(spot, height - 1.758));
    float hood = has(outfit, hooded) * scalp;
    vec3 on_head = mix(hair_colour(randoms.xy), outfit.top, max(hat, hood));
    vec3 on_body = mix(outfit.trousers, top_colour(outfit, spot, blot), spot.light);

    float head_is_bare = mix(float(randoms.w < 0.7), float(randoms.z < 0.22) * (1.0 - hood), scalp);
    float limb_is_bare = mix(float(fract(8.0 * randoms.z) < 0.6), has(outfit, short_sleeves), within(spot, height - 0.82));
    float covered = spot.cloth * (1.0 - spot.optional * mix(limb_is_bare, head_is_bare, head));
    return vec4(mix(on_body, on_head, head), max(covered, hat * has(outfit, with_hat)));
}
