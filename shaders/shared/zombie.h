// A zombie's 32 bytes, as the simulation writes them and the renderer reads them: one RGBA32UI texel in
// the body texture and one in the motion texture. It compiles as GLSL and as C++.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT int ticks_per_second = 60;
SHARED_CONSTANT int units_per_metre = 65536;        // positions and moves
SHARED_CONSTANT int units_per_turn = 65536;         // headings
SHARED_CONSTANT int walked_units_per_metre = 1024;  // distance walked
SHARED_CONSTANT int height_units = 32;              // in a metre
SHARED_CONSTANT int level_height = 16;              // in those; neighbours tell heights apart by levels
SHARED_CONSTANT int pace_units = 32;                // in one metre a second
SHARED_CONSTANT uint state_row_bits = 13u;          // the state textures are 8,192 texels wide

SHARED_CONSTANT uint kind_walker = 0u;
SHARED_CONSTANT uint kind_runner = 1u;
SHARED_CONSTANT uint kind_brute = 2u;
SHARED_CONSTANT uint kind_limit = 16u;

SHARED_CONSTANT uint state_idle = 0u;
SHARED_CONSTANT uint state_wander = 1u;
SHARED_CONSTANT uint state_chase = 2u;
SHARED_CONSTANT uint state_attack = 3u;
SHARED_CONSTANT uint state_stagger = 4u;
SHARED_CONSTANT uint state_burning = 5u;
SHARED_CONSTANT uint state_frozen = 6u;
SHARED_CONSTANT uint state_dying = 7u;
SHARED_CONSTANT uint state_climbing = 8u;  // onto its neighbours
SHARED_CONSTANT uint state_falling = 9u;
SHARED_CONSTANT uint state_turning = 10u;   // bitten, and soon of another kind
SHARED_CONSTANT uint state_mantling = 11u;  // onto a wall or a ledge
SHARED_CONSTANT uint state_engaged = 12u;   // within a tick only: about to attack a target along its intent
SHARED_CONSTANT uint packed_as_gone = 15u;  // in place of a state

SHARED_CONSTANT uint dying_ticks = 72u;  // from the killing blow to lying still

SHARED_CONSTANT uint climbing_ticks = 32u;  // at one height unit each
SHARED_CONSTANT uint turning_ticks = 240u;

// A flat crowd of three kinds leaves the bits of levels and further kinds at zero, and its step doesn't look.
#if defined(RICH_CROWD) && !RICH_CROWD
SHARED_CONSTANT uint further_bits = 0u;
#else
SHARED_CONSTANT uint further_bits = ~0u;
#endif
SHARED_CONSTANT uint coordinate_bits = 0x1FFFFFFFu | ~further_bits;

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
    int level;     // its height in levels, rounded up, 7 bits
};

// What only the zombie itself and its drawing need.
struct Motion {
    uint heading;      // anticlockwise from +X
    int turn;          // in the last tick
    ivec2 move;        // in the last tick
    uint walked;       // 16 bits
    uint pace;         // smoothed speed, 8 bits; it chooses among standing, walking and running
    uint state_ticks;  // since the state began
    uint health;       // 16 bits
    // In a flat crowd with one group, these 4 bits each only take the carry of `walked`.
    int depth;  // of its feet below its level
    uint group;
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
    uint level = uint(body.level) & further_bits;
    uint kind = (body.kind & 3u) | ((body.kind & further_bits & 12u) << 14u);
    uint flags = ((body.gone ? packed_as_gone : body.state) << 2u) | (body.alerted ? 64u : 0u);
    uint intent = (uint(body.intent.x) & 127u) | (uint(body.intent.y) << 7u);
    return uvec4((uint(body.position.x) & coordinate_bits) | (level << 29u),
                 (uint(body.position.y) & coordinate_bits) | ((level >> 3u) << 29u), body.id,
                 kind | flags | ((level >> 6u) << 7u) | (body.fuel << 8u) | (intent << 18u));
}

SHARED_FUNCTION Body unpack_body(uvec4 texel) {
    Body body;
    body.position = ivec2(int(texel.x & coordinate_bits), int(texel.y & coordinate_bits));
    body.id = texel.z;
    body.kind = (texel.w & 3u) | ((texel.w >> 14u) & 12u & further_bits);
    body.state = (texel.w >> 2u) & 15u;
    body.gone = body.state == packed_as_gone;
    body.state = body.gone ? state_dying : body.state;
    body.alerted = (texel.w & 64u) != 0u;
    body.fuel = (texel.w >> 8u) & 255u;
    body.intent = ivec2(int(texel.w << 7u) >> 25, int(texel.w) >> 25);
    body.level = int(((texel.x >> 29u) | ((texel.y >> 29u) << 3u) | ((texel.w & 128u) >> 1u)) & further_bits);
    return body;
}

SHARED_FUNCTION uvec4 pack_motion(Motion motion) {
    uint walked = motion.walked + (uint(motion.depth) << 16u) + (motion.group << 20u);
    return uvec4(pack_halves(int(motion.heading), motion.turn), pack_halves(motion.move.x, motion.move.y),
                 (walked & 0xFFFFFFu) | (motion.pace << 24u),
                 pack_halves(int(motion.state_ticks), int(motion.health)));
}

SHARED_FUNCTION Motion unpack_motion(uvec4 texel) {
    Motion motion;
    motion.heading = texel.x & 0xFFFFu;
    motion.turn = unpack_halves(texel.x).y;
    motion.move = unpack_halves(texel.y);
    motion.walked = texel.z & 0xFFFFu;
    motion.depth = int((texel.z >> 16u) & 15u);
    motion.group = (texel.z >> 20u) & 15u;
    motion.pace = texel.z >> 24u;
    motion.state_ticks = texel.w & 0xFFFFu;
    motion.health = texel.w >> 16u;
    return motion;
}

// Of its feet above the street, in height_units.
SHARED_FUNCTION int height_of(Body body, Motion motion) {
    return body.level == 0 ? 0 : body.level * level_height - motion.depth;
}

// How far one has fallen after so many ticks, in height_units. From 24 m/s it gets no faster, so that it
// can't pass through a level unseen.
SHARED_FUNCTION int fallen_after(uint ticks) {
    int speeding = int(min(ticks, 148u));
    return ((speeding * speeding * 45) >> 10) + 13 * (int(ticks) - speeding);
}

// One who is thrown as it dies spins until it lands. Its turn also says how fast it left the ground, which
// takes no further bits: this much for each metre a second.
SHARED_CONSTANT float thrown_turn_a_lift = 256.0f * float(height_units) / float(ticks_per_second);

// How far one who falls or dies drops in its next tick, in height_units.
SHARED_FUNCTION int next_drop(Body body, Motion motion) {
    int lift = body.state == state_dying ? abs(motion.turn) : 0;
    int ticks = int(motion.state_ticks);
    return fallen_after(motion.state_ticks + 1u) - fallen_after(motion.state_ticks) -
           (((lift * (ticks + 1)) >> 8) - ((lift * ticks) >> 8));
}

// Ticks since a corpse came to rest, given the number of ticks that the crowd has run. A corpse keeps that
// tick's halves in `walked` and `health`.
SHARED_FUNCTION uint corpse_age(Motion corpse, uint ticks) {
    return ticks - (corpse.walked | (corpse.health << 16u));
}

SHARED_END
