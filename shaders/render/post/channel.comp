// Shows one channel of the G-buffer in place of the lit picture.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/view.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform int channel;  // render::Channel
layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba8) writeonly uniform image2D picture;

// By what drew the pixel: the world is grey, meshes are red, quads green and splats blue.
const vec3 tier_colours[6] = vec3[](vec3(0.0), vec3(0.2), vec3(0.35), vec3(1.0, 0.25, 0.2),
                                    vec3(0.3, 0.9, 0.3), vec3(0.3, 0.5, 1.0));

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    Surface surface = unpack_surface(bits);
    float nearness = 1.0 - log2(1.0 + imageLoad(depths, pixel).r) / 12.0;
    bool is_impostor = drawn_by(bits) >= drawn_by_quad;
    vec3 choices[7] = vec3[](surface.colour, 0.5 + 0.5 * surface.normal, vec3(nearness), vec3(surface.roughness),
                             surface.emission * surface.colour, tier_colours[drawn_by(bits)],
                             is_impostor ? surface.colour : vec3(luminance(tier_colours[drawn_by(bits)])));
    imageStore(picture, pixel, drawn_by(bits) == drawn_by_nothing ? vec4(0.0) : vec4(choices[channel - 1], 1.0));
}
