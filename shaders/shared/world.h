// The level as the world's shaders see it.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint world_binding = 3u;       // uniform buffer
SHARED_CONSTANT uint wall_faces_binding = 7u;  // storage buffer
SHARED_CONSTANT uint clearance_unit = 9u;      // texture

// The clearance texture holds each cell's distance from the nearest wall, up to this many metres.
SHARED_CONSTANT float most_clearance = 16.0f;

// Which way a face looks: 0 to 3 are east, north, west and south.
SHARED_CONSTANT uint face_roof = 4u;

// A rectangle of wall. Pairs are 16-bit halves, low first, and heights are in the level's height steps.
struct WallFace {
    uint corner;   // the cell at its south-west end, plus one
    uint cells;    // how many it covers, east and north
    uint heights;  // bottom and top
    uint facing;
};

struct World {
    vec2 size;  // metres
    float cell_size;
    float height_step;
};

SHARED_END
