// Merges the splats with what was rasterised, and shades the one impostor that each pixel ended up with.
#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/crowd/impostor.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) writeonly uniform image2D depths;
layout(std430, binding = splats_binding) buffer Splats { uvec2 splats[]; };

const uint no_splat = 0xFFFFFFFFu;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    uvec2 note = imageLoad(surfaces, pixel).xy;
    float depth = depth_from_raster(texelFetch(raster_depths, pixel, 0).r);
    uvec2 splat = splats[pixel.y * view.size.x + pixel.x];
    if (splat.y != no_splat) {
        splats[pixel.y * view.size.x + pixel.x] = uvec2(no_splat);  // ready for the next frame
        if (splat.y < floatBitsToUint(depth)) {
            depth = uintBitsToFloat(splat.y);
            note = pack_note(splat.x, drawn_by_splat);
        }
    }
    imageStore(depths, pixel, vec4(depth));

    bool is_quad = drawn_by(note) == drawn_by_quad;
    if (is_quad || drawn_by(note) == drawn_by_splat) {
        Impostor impostor = impostor_of(instance_of(note.x), is_quad);
        Surface surface;
        meet_impostor(impostor, ray_through(vec2(pixel) + 0.5), is_quad ? quad_steps(impostor) : 0, true, surface);
        imageStore(surfaces, pixel, uvec4(pack_surface(appearance_of(note.x, surface), drawn_by(note)), 0u, 0u));
    }
}
