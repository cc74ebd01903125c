// One R32UI texel tells a zombie all about where it stands: the way to its goal and the walls around it.
//
// A texel stands for a node: a square of level cells, as wide as a body or more, whose south-west cell has
// the texel's coordinates. The node is blocked if any of those cells blocks walking.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

// The low 16 bits are the route: none, a direction of two signed bytes, or a goal's number above
// route_to_goal, where that goal is near and in plain view.
SHARED_CONSTANT uint route_bits = 0xFFFFu;
SHARED_CONSTANT uint no_route = 0u;
SHARED_CONSTANT uint route_to_goal = 0x80u;
SHARED_CONSTANT int route_length = 127;

SHARED_CONSTANT uint opaque_bit = 1u << 25u;     // the terrain's own cell blocks sight
SHARED_CONSTANT uint once_open_bit = 1u << 26u;  // the node is open or has been
SHARED_CONSTANT uint closed_bit = 1u << 27u;     // the terrain's own cell blocks walking

// The bit which says that the node at an offset of -1, 0 or 1 along each axis is blocked.
SHARED_FUNCTION uint blocked_bit(int x, int y) {
    return 1u << uint(20 + x + 3 * y);
}

SHARED_FUNCTION uint pack_route(ivec2 direction) {
    return (uint(direction.x) & 0xFFu) | ((uint(direction.y) & 0xFFu) << 8u);
}

SHARED_FUNCTION ivec2 unpack_route(uint ground) {
    return ivec2(int(ground << 24u) >> 24, int(ground << 16u) >> 24);
}

SHARED_END
