// Finds the nearest of what was rasterised, traced and splatted, and of the ground. Then it lists each tile for
// the passes that shade what its pixels show.
#include "shaders/render/surface.glsl"
#include "shaders/render/tiles.glsl"

layout(location = 0) uniform vec2 level_size;  // 0 for no ground
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) writeonly uniform image2D depths;
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;
// A reference and a depth. A traced quad has a depth here, and its note among the surfaces.
layout(std430, binding = splats_binding) buffer Splats { uvec2 splats[]; };

const uint unset = ~0u;
// A baked depth is only so exact, and the ground must not cut off feet.
const float foot_allowance = 0.06;

// For each of the group's tiles, a row with a place for each list.
shared bool is_listed[tile_side * tile_side];

// Returns what is noted there.
uint merge(ivec2 pixel) {
    uvec2 note = imageLoad(surfaces, pixel).xy;
    float depth = depth_from_raster(texelFetch(raster_depths, pixel, 0).r);
    uvec2 splat = splats[pixel.y * view.size.x + pixel.x];
    if (splat.y != unset) {
        splats[pixel.y * view.size.x + pixel.x] = uvec2(unset);  // ready for the next frame
    }
    bool is_splat = splat.y < floatBitsToUint(depth) && splat.x != unset;
    depth = uintBitsToFloat(min(splat.y, floatBitsToUint(depth)));

    vec3 ray = ray_through(vec2(pixel) + 0.5);
    float drop = -ray.z;
    bool is_ground = level_size.x > 0.0 && drop > 0.0 && depth * drop > view.eye.z + foot_allowance;
    if (is_ground || is_splat) {
        vec2 place = view.eye.xy + view.eye.z / drop * ray.xy;
        bool is_in_level = place == clamp(place, vec2(0.0), level_size);
        note = pack_note(splat.x, 0u, !is_ground ? noted_splat : is_in_level ? noted_ground : noted_land);
        imageStore(surfaces, pixel, uvec4(note, 0u, 0u));
    }
    imageStore(depths, pixel, vec4(is_ground ? view.eye.z / drop : depth));
    return drawn_by(note);
}

// A group takes eight tiles side by side, a row of pixels at a time.
void main() {
    is_listed[gl_LocalInvocationIndex] = false;
    barrier();
    ivec2 first_tile = ivec2(gl_WorkGroupID.xy) * ivec2(tile_side, 1);
    for (int row = 0; row < tile_side; ++row) {
        ivec2 pixel = first_tile * tile_side + ivec2(gl_LocalInvocationIndex, row);
        if (on_screen(pixel)) {
            uint noted = merge(pixel);
            uint list = noted == drawn_by_nothing ? tiles_of_sky : noted - noted_ground + tiles_of_ground;
            is_listed[gl_LocalInvocationID.y * uint(tile_side) + list] = true;
        }
    }
    barrier();
    if (is_listed[gl_LocalInvocationIndex]) {
        list_tile(gl_LocalInvocationID.x, first_tile + ivec2(gl_LocalInvocationID.y, 0));
    }
}
