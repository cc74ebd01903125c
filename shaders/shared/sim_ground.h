// One R32UI texel tells a zombie all about where it stands: the way to its goal and the walls around it.
//
// A texel stands for a node: a square of level cells, as wide as a body or more, whose south-west cell has
// the texel's coordinates. The node is blocked if any of those cells blocks walking. Each field of routes
// has a layer of these texels.
//
// Where a crowd follows heights, a last layer has the node's relief. A climbable wall is then ground like a
// raised floor, and a neighbour is also blocked if its top is more than a stair above the node's own.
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

// The top 4 bits are the metres of pile that the route needs here, to get over a wall ahead.
SHARED_CONSTANT uint pile_shift = 28u;
SHARED_CONSTANT uint routing_bits = route_bits | (15u << pile_shift);

// The relief's low byte is the node's top, and the next the height up to which the terrain's own cell blocks
// sight, both in the terrain's steps.
SHARED_CONSTANT int height_units_a_step = 8;
SHARED_CONSTANT uint solid_top = 255u;
SHARED_CONSTANT uint section_shift = 16u;  // the number of the barrier's section that must break, or 0
SHARED_CONSTANT uint section_limit = 1u << 14u;
SHARED_CONSTANT uint climbable_bit = 1u << 30u;
SHARED_CONSTANT uint walled_bit = 1u << 31u;  // it holds a cell that blocks walking

// In height_units.
SHARED_CONSTANT int stair_height = 16;
SHARED_CONSTANT int mantle_height = 40;  // that a zombie gets onto with no help

SHARED_FUNCTION uint section_of(uint relief) {
    return (relief >> section_shift) & (section_limit - 1u);
}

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
