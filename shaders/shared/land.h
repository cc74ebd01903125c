// The land beyond a level's edge, which is only drawn.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint land_binding = 13u;  // a uniform buffer
SHARED_CONSTANT uint lots_unit = 31u;     // a texture

// Round a town lie suburbs, in blocks of two lots by two. A lot's texel has four bytes: the two sides and the
// height of its building, in lot_steps, and 1 if it is in the suburbs at all. The building stands in the
// corner that is nearest the crossroads.
SHARED_CONSTANT float lot_step = 0.25f;      // metres
SHARED_CONSTANT float building_line = 6.0f;  // metres from the middle of a street

struct LandPlan {
    vec2 lot_size;    // metres; whole blocks span the level
    vec2 crossroads;  // through which a main road runs along each axis
    ivec2 first_lot;  // of the texture; the level's own corner is in lot 0, 0
    ivec2 padding;
};

SHARED_END
