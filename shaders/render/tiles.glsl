// For the passes that list tiles, and those that run on a list with a thread to a pixel.
#include "shaders/render/view.glsl"
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/tiles.h"
#include "shaders/shared/zombie.h"

layout(local_size_x = tile_side, local_size_y = tile_side) in;

// The lists take turns.
layout(std430, binding = tile_lists_binding) buffer TileLists {
    TileList tile_lists[tile_list_count];
    uint listed_tiles[];
};

struct Tile {
    ivec2 place;
    ivec2 pixel;    // this thread's
    bool is_drawn;  // the pixel is on screen, and the group is not one of those that fill up the last row
};

void list_tile(uint list, ivec2 place) {
    const uint tiles_a_row = 32u;
    uint number = atomicAdd(tile_lists[list].count, 1u);
    listed_tiles[tile_list_count * number + list] = pack_halves(place.x, place.y);
    if (number % tiles_a_row == 0u) {
        tile_lists[list].groups.x = tiles_a_row;
        atomicAdd(tile_lists[list].groups.y, 1u);
        tile_lists[list].groups.z = 1u;
    }
}

Tile tile_of_group(uint list) {
    uint count = tile_lists[list].count;
    uint number = dealt(gl_WorkGroupID.y, gl_NumWorkGroups.y) * gl_NumWorkGroups.x + gl_WorkGroupID.x;
    ivec2 place = unpack_halves(listed_tiles[tile_list_count * min(number, count - 1u) + list]);
    ivec2 pixel = place * tile_side + ivec2(gl_LocalInvocationID.xy);
    return Tile(place, pixel, number < count && on_screen(pixel));
}
