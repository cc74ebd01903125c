// Merges the splats with what was rasterised, and lists the tiles that have impostors to trace or to shade.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/crowd/tiles.glsl"
#include "shaders/render/crowd/traced.glsl"

layout(binding = raster_depth_unit) uniform sampler2D raster_depths;
layout(std430, binding = splats_binding) buffer Splats { uvec2 splats[]; };

const uint no_splat = 0xFFFFFFFFu;

shared bool has_impostor;
shared int first_word;
shared int last_word;

// Returns what drew the pixel.
uint merge(ivec2 pixel) {
    uvec2 note = imageLoad(surfaces, pixel).xy;
    float depth = depth_from_raster(texelFetch(raster_depths, pixel, 0).r);
    uvec2 splat = splats[pixel.y * view.size.x + pixel.x];
    if (splat.y != no_splat) {
        splats[pixel.y * view.size.x + pixel.x] = uvec2(no_splat);  // ready for the next frame
        if (splat.y < floatBitsToUint(depth)) {
            depth = uintBitsToFloat(splat.y);
            note = pack_note(splat.x, drawn_by_splat);
            imageStore(surfaces, pixel, uvec4(note, 0u, 0u));
        }
    }
    imageStore(depths, pixel, vec4(depth));
    return drawn_by(note);
}

void main() {
    ivec2 tile = ivec2(gl_WorkGroupID.xy);
    int words = int(plan.traced_quads + 31u) / 32;
    if (gl_LocalInvocationIndex == 0u) {
        has_impostor = false;
        first_word = words;
        last_word = -1;
    }
    barrier();

    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (on_screen(pixel) && merge(pixel) >= drawn_by_quad) {
        has_impostor = true;
    }
    for (int word = int(gl_LocalInvocationIndex); word < words; word += tile_side * tile_side) {
        if (quads_in_tile(tile, uint(word)) != 0u) {
            atomicMin(first_word, word);
            atomicMax(last_word, word);
        }
    }
    barrier();

    if (gl_LocalInvocationIndex == tiles_to_trace ? last_word >= 0
        : gl_LocalInvocationIndex == tiles_to_shade && (last_word >= 0 || has_impostor)) {
        list_tile(gl_LocalInvocationIndex, tile, ivec2(first_word, last_word));
    }
}
