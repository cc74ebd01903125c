#include "shaders/render/material.glsl"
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

void main() {
    vec4 colour = material.colour * tint * texture(colour_map, colour_and_normal_uv.xy);
    vec3 mapped = 2.0 * texture(normal_map, colour_and_normal_uv.zw).xyz - 1.0;
    mapped.xy *= material.normal_scale;
    vec3 bent = bend_normal(normalize(normal), mapped, mat2x3(dFdx(position), dFdy(position)),
                            mat2(dFdx(colour_and_normal_uv.zw), dFdy(colour_and_normal_uv.zw)));
    Surface surface = material_surface(
        colour.rgb, material.emission * texture(emission_map, roughness_and_emission_uv.zw).rgb,
        gl_FrontFacing ? bent : -bent, material.roughness * texture(roughness_map, roughness_and_emission_uv.xy).g);
    if (colour.a < material.alpha_cutoff) {
        discard;
    }
    colour_and_emission = vec4(surface.colour, surface.emission);
    normal_and_roughness = vec4(0.5 + 0.5 * surface.normal, surface.roughness);
}
