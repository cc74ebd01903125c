#include "shaders/shared/material.glsl"
#include "shaders/shared/capture.h"

layout(std140, binding = capture_material_binding) uniform MaterialBlock { CaptureMaterial material; };
layout(binding = 0) uniform sampler2D colour_map;  // in the order of bake::MapSlot
layout(binding = 1) uniform sampler2D normal_map;
layout(binding = 2) uniform sampler2D roughness_map;
layout(binding = 3) uniform sampler2D emission_map;

in vec3 position;
in vec3 normal;
in vec4 colour_and_normal_uv;
in vec4 roughness_and_emission_uv;
in vec4 tint;

layout(location = 0) out vec4 colour_and_emission;
layout(location = 1) out vec4 normal_and_roughness;

#if CUTS_OUT
uint mix_bits(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    return bits ^ (bits >> 16);
}

void order_by_alpha(inout vec4 lower, inout vec4 higher) {
    vec4 first = lower;
    bool swapped = first.a > higher.a;
    lower = swapped ? higher : first;
    higher = swapped ? first : higher;
}

// Mip levels would average a fine cut-out's alpha away, and mix in the colour of its holes. So it is read at full
// size, at four random points within the sample, and any one of those is solid as often as the cut-out is.
// Which one counts, by rank of alpha, goes with the place on the model. That gathers what is too fine to draw into
// clumps that every view agrees on, and that survive the blending of views.
vec4 base_colour(vec2 uv) {
    mat2 footprint = mat2(dFdx(uv), dFdy(uv));
    uint bits = uint(gl_FragCoord.x) + (uint(gl_FragCoord.y) << 16);
    vec4 taps[4];
    for (int tap = 0; tap < 4; ++tap) {
        bits = mix_bits(bits + 1u);
        taps[tap] = textureLod(colour_map, uv + footprint * (unpackUnorm2x16(bits) - 0.5), 0.0);
    }
    order_by_alpha(taps[0], taps[1]);
    order_by_alpha(taps[2], taps[3]);
    order_by_alpha(taps[0], taps[2]);
    order_by_alpha(taps[1], taps[3]);
    order_by_alpha(taps[1], taps[2]);

    // The offset keeps a card through the origin off the clumps' borders. Steps of the R3 sequence (Roberts, 2018)
    // give neighbouring clumps different ranks.
    uvec3 clump = uvec3(ivec3(floor(position / material.clump_size + 0.37))) * uvec3(3518319155u, 2882110345u, 2360945575u);
    uint rank = (clump.x + clump.y + clump.z + mix_bits(uint(gl_PrimitiveID))) >> 30;
    return rank < 2u ? (rank == 0u ? taps[0] : taps[1]) : (rank == 2u ? taps[2] : taps[3]);
}
#else
vec4 base_colour(vec2 uv) {
    return texture(colour_map, uv);
}
#endif

void main() {
    vec4 colour = material.colour * tint * base_colour(colour_and_normal_uv.xy);
    vec3 bent = normalize(normal);
    vec3 emission = material.emission;
    float roughness = material.roughness;
#if NORMAL_MAP
    vec3 mapped = 2.0 * texture(normal_map, colour_and_normal_uv.zw).xyz - 1.0;
    mapped.xy *= material.normal_scale;
    bent = bend_normal(bent, mapped, mat2x3(dFdx(position), dFdy(position)),
                       mat2(dFdx(colour_and_normal_uv.zw), dFdy(colour_and_normal_uv.zw)));
#endif
#if ROUGHNESS_MAP
    roughness *= texture(roughness_map, roughness_and_emission_uv.xy).g;
#endif
#if EMISSION_MAP
    emission *= texture(emission_map, roughness_and_emission_uv.zw).rgb;
#endif
    Surface surface = material_surface(colour.rgb, emission, gl_FrontFacing ? bent : -bent, roughness);
    if (colour.a < material.alpha_cutoff) {
        discard;
    }
    colour_and_emission = vec4(surface.colour, surface.emission);
    normal_and_roughness = vec4(0.5 + 0.5 * surface.normal, surface.roughness);
}
