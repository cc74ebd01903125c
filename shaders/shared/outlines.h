// The shapes that the debug overlay draws as lines.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint outline_box = 0u;
SHARED_CONSTANT uint outline_sphere = 1u;
SHARED_CONSTANT uint outline_frustum = 2u;

SHARED_CONSTANT uint circle_lines = 24u;

// A box has 12 lines, and a sphere two circles.
SHARED_FUNCTION uint vertices_of(uint outline) {
    return 2u * (outline == outline_sphere ? 2u * circle_lines : 12u);
}

SHARED_END
