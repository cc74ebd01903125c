// A zombie's 32 bytes, as the simulation writes them and the renderer reads them: one RGBA32UI texel in
// the body texture and one in the motion texture.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT int ticks_per_second = 60;
SHARED_CONSTANT int units_per_metre = 65536;        // positions and moves
SHARED_CONSTANT int units_per_turn = 65536;         // headings
SHARED_CONSTANT int walked_units_per_metre = 1024;  // distance walked
SHARED_CONSTANT int pace_units = 32;                // in one metre a second
SHARED_CONSTANT uint state_row_bits = 13u;          // the state textures are 8,192 texels wide

SHARED_CONSTANT uint kind_walker = 0u;
SHARED_CONSTANT uint kind_runner = 1u;
SHARED_CONSTANT uint kind_brute = 2u;
SHARED_CONSTANT uint kind_count = 3u;

SHARED_CONSTANT uint state_idle = 0u;
SHARED_CONSTANT uint state_wander = 1u;
SHARED_CONSTANT uint state_chase = 2u;
SHARED_CONSTANT uint state_attack = 3u;
SHARED_CONSTANT uint state_stagger = 4u;
SHARED_CONSTANT uint state_burning = 5u;
SHARED_CONSTANT uint state_frozen = 6u;
SHARED_CONSTANT uint state_dying = 7u;

SHARED_CONSTANT uint dying_ticks = 72u;  // from the killing blow to lying still

// What neighbours and culling need.
struct Body {
    ivec2 position;
    uint id;
    uint kind;
    uint state;
    bool gone;     // it has left or lain down, and the next tick drops it
    bool alerted;  // it knows of the player
    uint fuel;     // how long it will burn, 8 bits
    ivec2 intent;  // the way it wants to go, 7 bits an axis
};

// What only the zombie itself and its drawing need.
struct Motion {
    uint heading;      // anticlockwise from +X
    int turn;          // in the last tick
    ivec2 move;        // in the last tick
    uint walked;       // 24 bits
    uint pace;         // smoothed speed, 8 bits; it chooses among standing, walking and running
    uint state_ticks;  // since the state began
    uint health;       // 16 bits
};

SHARED_FUNCTION ivec2 state_texel(uint index) {
    return ivec2(int(index & ((1u << state_row_bits) - 1u)), int(index >> state_row_bits));
}

SHARED_FUNCTION uint pack_halves(int low, int high) {
    return (uint(low) & 0xFFFFu) | (uint(high) << 16u);
}

SHARED_FUNCTION ivec2 unpack_halves(uint bits) {
    return ivec2(int(bits << 16u) >> 16, int(bits) >> 16);
}

SHARED_FUNCTION uvec4 pack_body(Body body) {
    uint flags = body.kind | (body.state << 2u) | (body.gone ? 32u : 0u) | (body.alerted ? 64u : 0u);
    uint intent = (uint(body.intent.x) & 127u) | (uint(body.intent.y) << 7u);
    return uvec4(uint(body.position.x), uint(body.position.y), body.id,
                 flags | (body.fuel << 8u) | (intent << 18u));
}

SHARED_FUNCTION Body unpack_body(uvec4 texel) {
    Body body;
    body.position = ivec2(int(texel.x), int(texel.y));
    body.id = texel.z;
    body.kind = texel.w & 3u;
    body.state = (texel.w >> 2u) & 7u;
    body.gone = (texel.w & 32u) != 0u;
    body.alerted = (texel.w & 64u) != 0u;
    body.fuel = (texel.w >> 8u) & 255u;
    body.intent = ivec2(int(texel.w << 7u) >> 25, int(texel.w) >> 25);
    return body;
}

SHARED_FUNCTION uvec4 pack_motion(Motion motion) {
    return uvec4(pack_halves(int(motion.heading), motion.turn), pack_halves(motion.move.x, motion.move.y),
                 (motion.walked & 0xFFFFFFu) | (motion.pace << 24u),
                 pack_halves(int(motion.state_ticks), int(motion.health)));
}

SHARED_FUNCTION Motion unpack_motion(uvec4 texel) {
    Motion motion;
    motion.heading = texel.x & 0xFFFFu;
    motion.turn = unpack_halves(texel.x).y;
    motion.move = unpack_halves(texel.y);
    motion.walked = texel.z & 0xFFFFFFu;
    motion.pace = texel.z >> 24u;
    motion.state_ticks = texel.w & 0xFFFFu;
    motion.health = texel.w >> 16u;
    return motion;
}

// Ticks since a corpse came to rest, given the number of ticks that the crowd has run.
SHARED_FUNCTION uint corpse_age(Motion corpse, uint ticks) {
    return (ticks - corpse.walked) & 0xFFFFFFu;
}

SHARED_END
