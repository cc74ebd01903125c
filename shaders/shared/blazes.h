// A blaze is all that burns or smoulders of the crowd in one square of the ground.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint blazes_binding = 4u;  // storage buffers
SHARED_CONSTANT uint blaze_map_binding = 5u;
SHARED_CONSTANT uint blaze_lights_binding = 7u;

SHARED_CONSTANT int blaze_map_side = 128;  // squares
SHARED_CONSTANT uint blaze_squares = uint(blaze_map_side * blaze_map_side);
SHARED_CONSTANT uint most_blazes = 128u;
SHARED_CONSTANT uint particles_a_blaze = 32u;

// Integers, so that the order of the bodies doesn't matter.
struct BlazeSums {
    uint flames;
    uint smoke;
    uint weight;  // of the three sums of places
    uint east;
    uint north;
    uint up;
    uint ticks;   // the most since a body caught fire
    uint member;  // the place of one body, the same in any order
};

// Flames and smoke are counted in burning bodies.
struct Blaze {
    vec3 position;  // among their feet, relative to the eye
    float flames;
    float smoke;
    float smoke_around;  // with that of the eight squares round it
    float seconds;       // since it began
    float shown;         // 0 if there is none
    uvec2 padding;
    float spread;  // metres from its middle within which its bodies are taken to stand
    uint seed;
};

SHARED_END
