// Lays the sorted sprites over the lit picture, on the tiles that they touch. Going from the nearest gives the
// same sum as from the farthest, and can stop early.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/strip_walk.glsl"
#include "shaders/render/transparent/shapes.glsl"

layout(location = 0) uniform uint taken;  // all_sprites, or those on one side of the x-ray's walls
layout(binding = depth_image, r32f) readonly uniform image2D depths;
layout(binding = output_image, rgba16f) uniform image2D radiance;
layout(binding = raster_depth_unit) uniform sampler2D wall_depths;

layout(binding = sprites_unit) uniform usamplerBuffer sprite_texels;  // the same as `sprites`

const uint most_layers = 192u;  // at one pixel
const uint no_sprite = ~0u;
const float least_clearness = 0.012;

struct PixelRay {
    vec2 pixel;
    float begin;  // the depths between which it takes sprites
    float end;
    float surface;  // the depth of what is opaque
    vec3 fog;
    vec3 light;       // gathered so far
    float clearness;  // the share of what is behind that still shows
    uint layers;
};

Sprite fetch_sprite(uint slot) {
    uvec4 words[4];
    for (int word = 0; word < 4; ++word) {
        words[word] = texelFetch(sprite_texels, 4 * int(slot) + word);
    }
    vec4 place = uintBitsToFloat(words[0]);
    vec3 size = uintBitsToFloat(words[1].xyz);
    vec3 last = uintBitsToFloat(words[3].xyz);
    return Sprite(place.xy, place.zw, size.xy, size.z, words[1].w, words[2].xy, words[2].zw, last.x, last.y, last.z,
                  words[3].w);
}

// From -1 to 1 within it.
vec2 point_on(Sprite sprite, vec2 pixel) {
    vec2 offset = pixel - sprite.centre;
    return vec2(dot(offset, sprite.axis), dot(offset, vec2(-sprite.axis.y, sprite.axis.x))) / sprite.half_size;
}

// The slot of the next one that the ray passes through.
uint next_sprite(PixelRay ray, inout StripWalk walk) {
    uint found = no_sprite;
    bool goes_on = true;
    while (found == no_sprite && goes_on && !is_over(walk)) {
        uint rank;
        if (step_walk(walk, rank)) {
            uint slot = nearest_first[rank];
            Sprite sprite = fetch_sprite(slot);
            vec2 point = point_on(sprite, ray.pixel);
            goes_on = sprite.depth < ray.end;
            found = may_cover(sprite.shape, point) && sprite.depth >= ray.begin && goes_on ? slot : no_sprite;
        }
    }
    return found;
}

void pass_through(uint slot, inout PixelRay ray) {
    Sprite sprite = fetch_sprite(slot);
    vec4 seen = sprite_at(sprite, point_on(sprite, ray.pixel)) * min((ray.surface - sprite.depth) / sprite.softness, 1.0);
    ray.light += ray.clearness * mix(ray.fog * seen.a, seen.rgb, sprite.clearness);
    ray.clearness *= 1.0 - seen.a;
    ++ray.layers;
}

void main() {
    Tile tile = tile_of_group(tiles_of_sprites);
    StripWalk walk = begin_walk(tile.place);
    if (!tile.is_drawn) {
        return;
    }
    ivec2 pixel = tile.pixel;
    float surface = imageLoad(depths, pixel).r;
    float wall = taken == all_sprites ? surface : min(depth_from_raster(texelFetch(wall_depths, pixel, 0).r), surface);
    vec2 middle = vec2(pixel) + 0.5;
    bool behind = taken == sprites_behind_walls;
    PixelRay ray = PixelRay(middle, behind ? wall : 0.0, behind ? surface : wall, surface,
                  fog_colour(normalize(ray_through(middle))), vec3(0.0), 1.0, 0u);
    uint slot = next_sprite(ray, walk);
    do {
        if (slot != no_sprite) {
            pass_through(slot, ray);
            slot = ray.clearness > least_clearness && ray.layers < most_layers ? next_sprite(ray, walk) : no_sprite;
        }
    } while (slot != no_sprite);
    if (ray.layers > 0u) {
        imageStore(radiance, pixel, vec4(ray.light, 1.0 - ray.clearness) + ray.clearness * imageLoad(radiance, pixel));
    }
}
