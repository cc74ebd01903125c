// The tiles in which impostors may show, so that the passes which trace and shade them run nowhere else.
#include "shaders/render/view.glsl"
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/zombie.h"

layout(local_size_x = tile_side, local_size_y = tile_side) in;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) uniform image2D depths;

// The two lists take turns. An entry is a tile, and the first and last word of its quads, all as halves.
layout(std430, binding = tile_lists_binding) buffer TileLists {
    TileList tile_lists[2];
    uvec2 listed_tiles[];
};

struct Tile {
    ivec2 place;
    ivec2 pixel;  // this thread's
    ivec2 words;
    bool is_drawn;  // the pixel is on screen, and the group is not one of those that fill up the last row
};

void list_tile(uint list, ivec2 place, ivec2 words) {
    uint number = atomicAdd(tile_lists[list].count, 1u);
    listed_tiles[2u * number + list] = uvec2(pack_halves(place.x, place.y), pack_halves(words.x, words.y));
    if (number % tiles_a_dispatch_row == 0u) {
        atomicAdd(tile_lists[list].groups.y, 1u);
    }
}

Tile tile_of_group(uint list) {
    uint number = gl_WorkGroupID.y * tiles_a_dispatch_row + gl_WorkGroupID.x;
    uint count = tile_lists[list].count;
    uvec2 entry = listed_tiles[2u * min(number, count - 1u) + list];
    ivec2 place = unpack_halves(entry.x);
    ivec2 pixel = place * tile_side + ivec2(gl_LocalInvocationID.xy);
    return Tile(place, pixel, unpack_halves(entry.y), number < count && on_screen(pixel));
}
