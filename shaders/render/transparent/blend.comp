// Lays the sorted sprites over the lit picture, a tile to a group. A tile's sprites are those in both its row
// and its column. Going from the nearest gives the same sum as from the farthest, and can stop early.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/transparent/shapes.glsl"

layout(local_size_x = sprite_tile, local_size_y = sprite_tile) in;
layout(location = 0) uniform uint taken;  // all_sprites, or those on one side of the x-ray's walls
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba16f) uniform image2D radiance;
layout(binding = raster_depth_unit) uniform sampler2D wall_depths;

const uint most_layers = 192u;  // at one pixel
const float least_clearness = 0.004;

shared uint tile_words[strip_words];
shared uint words_in_use[strip_words / 32u];

void list_tile_sprites(uvec2 tile, uint count) {
    if (gl_LocalInvocationIndex < strip_words / 32u) {
        words_in_use[gl_LocalInvocationIndex] = 0u;
    }
    barrier();
    for (uint word = gl_LocalInvocationIndex; 32u * word < count; word += uint(sprite_tile * sprite_tile)) {
        uint bits = strips[column_strip(tile.x) + word] & strips[row_strip(tile.y) + word];
        tile_words[word] = bits;
        if (bits != 0u) {
            atomicOr(words_in_use[word / 32u], 1u << (word % 32u));
        }
    }
    barrier();
}

struct Ray {
    vec2 pixel;
    float begin;  // the depths between which it takes sprites
    float end;
    float surface;  // the depth of what is opaque
    vec3 fog;
    vec3 light;       // gathered so far
    float clearness;  // the share of what is behind that still shows
    uint layers;
};

// Returns whether anything farther could still show.
bool pass_through(Sprite sprite, inout Ray ray) {
    vec2 offset = ray.pixel - sprite.centre;
    vec2 point = vec2(dot(offset, sprite.axis), dot(offset, vec2(-sprite.axis.y, sprite.axis.x))) / sprite.half_size;
    if (max(abs(point.x), abs(point.y)) < 1.0 && sprite.depth >= ray.begin && sprite.depth < ray.end) {
        vec4 seen = sprite_at(sprite, point) * sprite.opacity *
                    min((ray.surface - sprite.depth) / sprite.softness, 1.0);
        ray.light += ray.clearness * mix(ray.fog * seen.a, seen.rgb, sprite.clearness);
        ray.clearness *= 1.0 - seen.a;
        ++ray.layers;
    }
    return sprite.depth < ray.end && ray.clearness > least_clearness && ray.layers < most_layers;
}

void trace(inout Ray ray, uint count) {
    bool more = true;
    for (uint block = 0u; more && 1024u * block < count; ++block) {
        for (uint words = words_in_use[block]; more && words != 0u; words &= words - 1u) {
            uint word = 32u * block + uint(findLSB(words));
            for (uint bits = tile_words[word]; more && bits != 0u; bits &= bits - 1u) {
                more = pass_through(sprites[nearest_first[32u * word + uint(findLSB(bits))]], ray);
            }
        }
    }
}

void main() {
    uvec2 tile = gl_WorkGroupID.xy + uvec2(sprite_plan.first_column, sprite_plan.first_row);
    // Read once: llvmpipe loses what a loop's condition loaded for the threads that left the loop early.
    uint count = sprite_plan.count;
    list_tile_sprites(tile, count);
    ivec2 pixel = ivec2(tile * gl_WorkGroupSize.xy + gl_LocalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    float surface = imageLoad(depths, pixel).r;
    float wall = taken == all_sprites ? surface : min(depth_from_raster(texelFetch(wall_depths, pixel, 0).r), surface);
    vec2 middle = vec2(pixel) + 0.5;
    bool behind = taken == sprites_behind_walls;
    Ray ray = Ray(middle, behind ? wall : 0.0, behind ? surface : wall, surface,
                  fog_colour(normalize(ray_through(middle))), vec3(0.0), 1.0, 0u);
    trace(ray, count);
    if (ray.layers > 0u) {
        imageStore(radiance, pixel, vec4(ray.light, 1.0 - ray.clearness) + ray.clearness * imageLoad(radiance, pixel));
    }
}
