// The frame's sprites, and the tiles of the screen that they touch.
#include "shaders/render/view.glsl"
#include "shaders/shared/sprites.h"

layout(std430, binding = sprite_plan_binding) buffer SpritePlanBlock {
    SpritePlan sprite_plan;
    uvec2 sprite_keys[most_sprites];
    uint nearest_first[most_sprites];
};
layout(std430, binding = sprites_binding) buffer Sprites { Sprite sprites[]; };
// The columns of tiles, then the rows. Bit n of a strip says that the nth nearest sprite touches it.
layout(std430, binding = strips_binding) buffer Strips { uint strips[]; };

const uint sort_group_size = 64u;

const uint shape_glow = 0u;    // light alone
const uint shape_star = 1u;    // light alone
const uint shape_beam = 2u;    // light alone, fading to both ends, so that overlapping ones make an even line
const uint shape_drop = 3u;    // thickest at its head
const uint shape_shard = 4u;   // a tumbling splinter
const uint shape_tongue = 5u;  // of flame; `change` moves its ripples
const uint shape_billow = 6u;  // smoke, mist or, with heat, fire; `change` wears it away

uint column_strip(uint column) {
    return column * strip_words;
}

uint row_strip(uint row) {
    return column_strip(uint((view.size.x + sprite_tile - 1) / sprite_tile) + row);
}

// Half the size of the upright rectangle round a sprite.
vec2 extent_of(Sprite sprite) {
    return abs(sprite.axis) * sprite.half_size.x + abs(sprite.axis.yx) * sprite.half_size.y;
}

// The first column and row, then the last.
uvec4 tiles_of(Sprite sprite) {
    vec4 box = vec4(sprite.centre - extent_of(sprite), sprite.centre + extent_of(sprite));
    return uvec4(clamp(box, vec4(0.0), vec4(view.size - 1, view.size - 1))) / uint(sprite_tile);
}
