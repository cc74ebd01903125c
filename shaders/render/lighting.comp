// Lights the G-buffer.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/lighting.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std140, binding = atmosphere_binding) uniform AtmosphereBlock { Atmosphere air; };
layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba8) writeonly uniform image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    Surface surface = unpack_surface(bits);
    vec3 light = air.moonlight * max(dot(surface.normal, air.to_moon), 0.0) +
                 mix(air.ground_light, air.sky_light, 0.5 + 0.5 * surface.normal.z) + air.glow * surface.emission;
    vec3 colour = srgb_from_linear(air.exposure * light * linear_from_srgb(surface.colour));
    vec4 sky = vec4(srgb_from_linear(air.exposure * air.fog_colour), 1.0) * air.sky_opacity;
    imageStore(picture, pixel, drawn_by(bits) == drawn_by_nothing ? sky : vec4(colour, 1.0));
}
