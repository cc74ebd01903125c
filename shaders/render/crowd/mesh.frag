#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/material.glsl"

layout(binding = mesh_maps_unit) uniform sampler2DArray maps;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 tint;
flat in uint material;
flat in uint reference;

layout(location = 0) out uvec2 surface_bits;

void main() {
    float layer = float(3u * material);
    vec4 colour = texture(maps, vec3(uv, layer));
    vec4 emission_and_roughness = texture(maps, vec3(uv, layer + 1.0));
    vec3 bent = bend_normal(normalize(normal), 2.0 * texture(maps, vec3(uv, layer + 2.0)).xyz - 1.0, position, uv);
    if (colour.a * tint.a < 0.5) {
        discard;
    }
    Surface surface = material_surface(linear_from_srgb(colour.rgb * tint.rgb),
                                       linear_from_srgb(emission_and_roughness.rgb), bent, emission_and_roughness.a);
    surface_bits = pack_surface(appearance_of(reference, surface, position), drawn_by_mesh);
}
