// What tells one zombie from the next, applied to whichever tier drew it.
#include "shaders/render/crowd/condition.glsl"

const float fading = 0.3;  // of clothes, with grime
const float shade_variation = 0.3;  // parts one from its neighbour
const float undyed_share = 0.2;

const uint cloth_dyes[16] = uint[](
    0x9E2924u, 0x3D5C94u, 0xB8B2A3u, 0x4C6B42u, 0xBD9438u, 0x6B4C38u, 0x42454Cu, 0x754775u,
    0x33757Au, 0xC76629u, 0x8A99B2u, 0x8F805Cu, 0x66666Bu, 0x702933u, 0xD1CCC7u, 0x38426Bu);

vec3 cloth_dye(float randoms) {
    return unpackUnorm4x8(cloth_dyes[uint(randoms * 15.99)]).bgr;
}

// Our own crowd is painted with blue cloth, and its dead with green-grey skin, so that these can be told apart here.
vec3 recolour(vec3 colour, uint id) {
    vec4 randoms = random4(~id);
    float value = luminance(colour);
    float cloth = smoothstep(0.01, 0.06, colour.b - max(colour.r, colour.g));
    float skin = smoothstep(0.0, 0.03, colour.g - max(colour.r, colour.b));
    vec3 top = cloth_dye(randoms.x);
    vec3 trousers = mix(cloth_dye(randoms.y), vec3(0.36, 0.37, 0.42), 0.65);
    vec3 dyed = mix(trousers * 1.15, top, smoothstep(0.30, 0.40, value)) * (value / 0.46);
    dyed = mix(dyed, vec3(luminance(dyed)), fading) * (1.0 - 0.5 * fading);
    vec3 complexion = mix(vec3(0.94, 1.0, 0.92), vec3(1.08, 0.94, 0.96), randoms.z) * mix(0.68, 1.08, randoms.w);
    return mix(mix(colour, colour * complexion, skin), dyed, cloth);
}

// A dye keeps the cloth's folds, and shows on black as well as on white. Some keep the artist's colour.
vec3 dye_masked(vec3 colour, float mask, uint id) {
    vec4 randoms = random4(~id);
    vec3 dyed = min(cloth_dye(randoms.x) * (0.45 + luminance(colour)), 1.0);
    return mix(colour, dyed, randoms.y < undyed_share ? 0.0 : mask) * (1.0 - shade_variation * randoms.w);
}

// `mask` is the character's recolouring mask there.
Surface appearance_of(uint reference, Surface surface, float mask, vec3 point) {
    if (source_of(reference) == source_actors) {
        return surface;
    }
    Body body = body_of(reference);
    surface.colour = (costume_of(body) & recoloured_bit) != 0u ? recolour(surface.colour, body.id)
                                                               : dye_masked(surface.colour, mask, body.id);
    return show_state(surface, body, motion_of(reference), point);
}
