// Lists of the screen's tiles. Each pass that only some pixels need runs on its own list, and nowhere else.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT int tile_side = 8;  // pixels

SHARED_CONSTANT uint tiles_of_sky = 0u;
SHARED_CONSTANT uint tiles_of_ground = 1u;
SHARED_CONSTANT uint tiles_of_sides = 2u;
SHARED_CONSTANT uint tiles_of_roofs = 3u;
SHARED_CONSTANT uint tiles_of_meshes = 4u;
SHARED_CONSTANT uint tiles_of_quads = 5u;
SHARED_CONSTANT uint tiles_of_splats = 6u;
SHARED_CONSTANT uint tiles_of_land = 7u;
SHARED_CONSTANT uint tiles_to_trace = 8u;
SHARED_CONSTANT uint tiles_of_sprites = 9u;
SHARED_CONSTANT uint tile_list_count = 10u;

SHARED_CONSTANT uint tile_lists_binding = 2u;  // storage buffers
SHARED_CONSTANT uint strips_binding = 7u;
SHARED_CONSTANT uint most_strip_words = 1024u;  // see strips.glsl

struct DispatchCommand {
    uint x;
    uint y;
    uint z;
};

struct TileList {
    DispatchCommand groups;
    uint count;
};

SHARED_END
