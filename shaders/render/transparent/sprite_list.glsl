// The frame's sprites.
#include "shaders/render/view.glsl"
#include "shaders/shared/sprites.h"

layout(std430, binding = sprite_plan_binding) buffer SpritePlanBlock {
    SpritePlan sprite_plan;
    uvec2 sprite_keys[most_sprites];
    uvec2 sorted_chunks[most_sprites];  // of keys
    uint nearest_first[most_sprites];
};
layout(std430, binding = sprites_binding) buffer Sprites { Sprite sprites[]; };

const uint sort_group_size = 128u;

const uint shape_glow = 0u;    // light alone
const uint shape_star = 1u;    // light alone
const uint shape_beam = 2u;    // light alone, fading to both ends, so that overlapping ones make an even line
const uint shape_drop = 3u;    // a spindle, densest at its head
const uint shape_shard = 4u;   // a tumbling splinter
const uint shape_tongue = 5u;  // of flame; `change` moves its ripples
const uint shape_billow = 6u;  // smoke, mist or, with heat, fire; it rolls and wears away as `change` goes to 1
const uint shape_splash = 7u;  // a liquid, which tears into drops likewise

uvec2 pack_four_halves(vec4 values) {
    return uvec2(packHalf2x16(values.xy), packHalf2x16(values.zw));
}

vec4 unpack_four_halves(uvec2 bits) {
    return vec4(unpackHalf2x16(bits.x), unpackHalf2x16(bits.y));
}

// Half the size of the upright rectangle round a sprite.
vec2 extent_of(Sprite sprite) {
    return abs(sprite.axis) * sprite.half_size.x + abs(sprite.axis.yx) * sprite.half_size.y;
}
