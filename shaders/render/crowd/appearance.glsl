// What tells one zombie from the next, applied to whichever tier drew it.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/surface.glsl"

const vec3 cloth_dyes[16] = vec3[](
    vec3(0.62, 0.16, 0.14), vec3(0.24, 0.36, 0.58), vec3(0.72, 0.70, 0.64), vec3(0.30, 0.42, 0.26),
    vec3(0.74, 0.58, 0.22), vec3(0.42, 0.30, 0.22), vec3(0.26, 0.27, 0.30), vec3(0.46, 0.28, 0.46),
    vec3(0.20, 0.46, 0.48), vec3(0.78, 0.40, 0.16), vec3(0.54, 0.60, 0.70), vec3(0.56, 0.50, 0.36),
    vec3(0.40, 0.40, 0.42), vec3(0.44, 0.16, 0.20), vec3(0.82, 0.80, 0.78), vec3(0.22, 0.26, 0.42));

// Our own zombies are painted with blue cloth and green-grey skin, so that these can be told apart here.
vec3 recolour(vec3 colour, uint id) {
    vec4 luck = random4(~id);
    float value = luminance(colour);
    float cloth = smoothstep(0.01, 0.06, colour.b - max(colour.r, colour.g));
    float skin = smoothstep(0.0, 0.03, colour.g - max(colour.r, colour.b));
    vec3 top = cloth_dyes[uint(luck.x * 15.99)];
    vec3 trousers = mix(cloth_dyes[uint(luck.y * 15.99)], vec3(0.36, 0.37, 0.42), 0.65);
    vec3 dyed = mix(trousers * 1.15, top, smoothstep(0.30, 0.40, value)) * (value / 0.46);
    vec3 complexion = mix(vec3(0.94, 1.0, 0.92), vec3(1.08, 0.94, 0.96), luck.z) * mix(0.68, 1.08, luck.w);
    return mix(mix(colour, colour * complexion, skin), dyed, cloth);
}

Surface appearance_of(uint reference, Surface surface) {
    if (source_of(reference) == source_actors) {
        return surface;
    }
    Body body = body_of(reference);
    if ((troupe.recolours_kinds & (1u << body.kind)) != 0u) {
        surface.colour = recolour(surface.colour, body.id);
    }
    return surface;
}
