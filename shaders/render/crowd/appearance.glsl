// What tells one zombie from the next, applied to whichever tier drew it.
#include "shaders/render/crowd/condition.glsl"
#include "shaders/render/crowd/outfit.glsl"
#include "shaders/render/crowd/wounds.glsl"

const vec3 grime = vec3(0.44, 0.41, 0.35);  // what the clothes of the dead come to on the whole
const float near_grime = 0.38;               // its share in them
const float far_grime = 0.8;
const float palest_of_the_dead = 0.72;  // or a lamp burns a white shirt out
const float cleanness = 1.2;            // the living are so much brighter
const float far_pallor = 0.35;          // and far civilians paler, which tells them from the dead from above
const float finest_blur = 0.007;  // metres: a step of the body map
const float shade_variation = 0.3;  // parts one from its neighbour
const float undyed_share = 0.2;

// `darkness` stays when one turns.
vec3 complexion_of(float darkness, float pallor, bool is_dead) {
    vec3 fair = is_dead ? mix(vec3(0.56, 0.63, 0.48), vec3(0.62, 0.62, 0.61), pallor) : mix(vec3(0.88, 0.68, 0.52), vec3(0.93, 0.75, 0.66), pallor);
    return mix(fair, is_dead ? vec3(0.29, 0.31, 0.24) : vec3(0.4, 0.26, 0.18), darkness);
}

// One of our own crowd. `footprint` is the metres that a pixel spans.
Surface dressed(Surface surface, float mask, uint id, uint dress, float footprint) {
    bool is_dead = dress == dress_dead;
    float far = rise(0.02, 0.13, footprint);
    BodySpot spot = body_spot(surface, mask, max(footprint, finest_blur));
    vec4 randoms = random4(id ^ 0x5C1Au);
    float wide_blot = blots(spot, 0.36, 7.0 * randoms.zw);
    float fine_blot = blots(spot, 0.11, 7.0 * randoms.wz);

    vec3 skin = complexion_of(mix(randoms.x * randoms.x, 0.33, far), mix(randoms.y, 0.5, far), is_dead);
    vec3 painted = surface.colour;
    // Not teeth and eyes, nor what the living carry.
    float is_skin = is_dead ? rise(0.82, 0.76, painted.r) : rise(0.0, 0.04, painted.r - painted.g) * float(mask > 0.1);
    vec3 bare = painted * mix(vec3(1.0), skin / (is_dead ? painted_dead_skin : painted_living_skin), is_skin);

    vec4 covering = covering_of(outfit_of(id, dress), spot, random4(id ^ 0x4EADu), fine_blot + wide_blot);
    float stain = rise(-0.1, 0.6, wide_blot + 0.35 * fine_blot) * (1.0 - far);
    float dirt = mix(near_grime + 0.25 * (randoms.z - 0.5), far_grime, far) + 0.3 * stain;
    vec3 soiled = mix(min(covering.rgb, palest_of_the_dead), grime * mix(0.72, 1.0, spot.light), dirt) * (1.0 - 0.16 * stain);
    vec3 worn = is_dead ? soiled : mix(min(cleanness * covering.rgb, 0.92), vec3(0.88), far * float(dress == dress_civilian) * far_pallor);
    float shade = mix(1.0, spot.shade, spot.cloth);
    surface.colour = mix(mix(bare, skin * shade, spot.cloth), worn * shade, covering.a);
    surface.roughness = mix(0.68, 0.92, covering.a);
    // Some eyes burn, and some have dulled.
    surface.colour = mix(surface.colour, vec3(0.75, 0.78, 0.72), min(2.0 * surface.emission, 1.0) * rise(0.5, 0.1, randoms.w));
    surface.emission *= mix(0.15, 1.0, randoms.w);
    return is_dead ? with_wounds(surface, spot, id, skin, wide_blot, fine_blot) : surface;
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
    if (is_our_own(body)) {
        surface = dressed(surface, mask, body.id, dress_of(body), dot(point, view.forward) / view.focal_length);
    } else {
        float blue = rise(0.01, 0.06, surface.colour.b - max(surface.colour.r, surface.colour.g));
        surface.colour = dye_masked(surface.colour, (costume_of(body) & recoloured_bit) != 0u ? blue : mask, body.id);
    }
    return show_state(surface, body, motion_of(reference), point);
}
