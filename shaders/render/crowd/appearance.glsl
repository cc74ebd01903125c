// What tells one zombie from the next, applied to whichever tier drew it.
#include "shaders/render/crowd/condition.glsl"

const vec3 grime = vec3(0.36, 0.335, 0.28);  // what the clothes of the dead come to on the whole
const float near_grime = 0.4;  // its share in them
const float far_grime = 0.8;
const float shade_variation = 0.3;  // parts one from its neighbour
const float undyed_share = 0.2;

const uint cloth_dyes[16] = uint[](
    0x9E2924u, 0x3D5C94u, 0xB8B2A3u, 0x4C6B42u, 0xBD9438u, 0x6B4C38u, 0x42454Cu, 0x754775u,
    0x33757Au, 0xC76629u, 0x8A99B2u, 0x8F805Cu, 0x66666Bu, 0x702933u, 0xD1CCC7u, 0x38426Bu);

vec3 cloth_dye(float randoms) {
    return unpackUnorm4x8(cloth_dyes[uint(randoms * 15.99)]).bgr;
}

// Our own crowd is painted with blue cloth, and its dead with green-grey skin, so that these can be told apart here.
// `footprint` is the metres that a pixel spans.
vec3 recolour(vec3 colour, uint id, bool is_dead, float footprint) {
    vec4 randoms = random4(~id);
    float value = luminance(colour);
    float cloth = smoothstep(0.01, 0.06, colour.b - max(colour.r, colour.g));
    float skin = smoothstep(0.0, 0.03, colour.g - max(colour.r, colour.b));
    float far = smoothstep(0.02, 0.13, footprint);
    vec3 top = mix(cloth_dye(randoms.x), grime, is_dead ? mix(near_grime, far_grime, far) : 0.0);
    vec3 trousers = mix(cloth_dye(randoms.y), grime, 0.75);
    vec3 dyed = mix(trousers * 1.15, top, smoothstep(0.30, 0.40, value)) * (value / 0.54);
    vec3 complexion = mix(vec3(0.94, 1.0, 0.92), vec3(1.08, 0.94, 0.96), randoms.z) * mix(mix(0.56, 0.92, randoms.w), 0.74, far);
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
    float footprint = dot(point, view.forward) / view.focal_length;
    surface.colour = (costume_of(body) & recoloured_bit) != 0u ? recolour(surface.colour, body.id, dress_of(body) == dress_dead, footprint)
                                                               : dye_masked(surface.colour, mask, body.id);
    return show_state(surface, body, motion_of(reference), point);
}
