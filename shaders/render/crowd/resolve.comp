// Merges the splats with what was rasterised, and shades the one impostor that each pixel ended up with.
#include "shaders/render/crowd/appearance.glsl"
#include "shaders/render/crowd/impostor.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform bool paints_cells;
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) writeonly uniform image2D depths;
layout(std430, binding = splats_binding) buffer Splats { uvec2 splats[]; };

const uint no_splat = 0xFFFFFFFFu;

// For the debug view: the nearest cell's column as a hue, and its row as a brightness.
vec3 colour_of_cell(Impostor impostor) {
    vec2 cell = vec2(impostor.first_cell) + step(0.5, impostor.blend.xy);
    vec3 hue = 0.5 + 0.5 * cos(full_turn * (cell.x / float(impostor.grid.theta_count) - vec3(0.0, 1.0, 2.0) / 3.0));
    return hue * (1.0 - 0.7 * cell.y / float(impostor.grid.phi_count));
}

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
        vec3 ray = ray_through(vec2(pixel) + 0.5);
        Surface surface;
        meet_impostor(impostor, ray, is_quad ? quad_steps(impostor) : 0, true, surface);
        surface = appearance_of(note.x, surface, ray * depth);
        if (paints_cells) {
            surface.colour = colour_of_cell(impostor);
        }
        imageStore(surfaces, pixel, uvec4(pack_surface(surface, drawn_by(note)), 0u, 0u));
    }
}
