// The particles of a frame, on their way from their emitters to the screen.
#pragma once
#include "shaders/shared/blazes.h"
#include "shaders/shared/crowd_draw.h"

SHARED_BEGIN

// Storage buffers. The crowd's lists stay bound below these.
SHARED_CONSTANT uint emitters_binding = 4u;
SHARED_CONSTANT uint markers_binding = 4u;
SHARED_CONSTANT uint sprite_plan_binding = 5u;
SHARED_CONSTANT uint sprites_binding = 6u;
SHARED_CONSTANT uint sprites_unit = 25u;  // textures
SHARED_CONSTANT uint puffs_unit = 24u;    // the lighting is done with it

SHARED_CONSTANT int puffs_side = 256;  // texels

// Effects, zombies and blazes each have their own share of the sprites, so the list cannot overflow. The sort
// needs a power of two in all.
SHARED_CONSTANT uint most_effect_particles = 6144u;
SHARED_CONSTANT uint most_emitting_zombies = 1024u;
SHARED_CONSTANT uint particles_a_zombie = 6u;
SHARED_CONSTANT uint most_sprites =
    most_effect_particles + most_emitting_zombies * particles_a_zombie + most_blazes * particles_a_blaze;
SHARED_CONSTANT uint emitting_metres = 128u;  // farther zombies have no particles

// As render::EffectKind.
SHARED_CONSTANT uint effect_camp_fire = 0u;
SHARED_CONSTANT uint effect_flame = 1u;
SHARED_CONSTANT uint effect_frost = 2u;
SHARED_CONSTANT uint effect_explosion = 3u;
SHARED_CONSTANT uint effect_blood = 4u;
SHARED_CONSTANT uint effect_muzzle_flash = 5u;
SHARED_CONSTANT uint effect_tracer = 6u;
SHARED_CONSTANT uint effect_sparks = 7u;
SHARED_CONSTANT uint effect_shatter = 8u;

SHARED_FUNCTION uint particles_of(uint kind) {
    return kind == effect_explosion ? 128u : kind == effect_camp_fire ? 48u : 24u;
}

struct Emitter {
    vec3 position;  // relative to the eye
    float reach;
    vec3 direction;
    float age;
    uint kind;
    uint seed;
    float seconds;  // its whole life
    uint padding;
};

// A particle on screen.
struct Sprite {
    vec2 centre;     // pixels
    vec2 axis;       // its own x, of unit length
    vec2 half_size;  // pixels
    float depth;     // of its front
    uint shape;
    uvec2 colour_and_opacity;  // as halves
    uvec2 underlight_and_heat;
    float softness;  // metres before a surface over which it fades
    float change;
    float clearness;  // the share of its light that the fog lets through
    uint randoms;     // four bytes
};

struct SpritePlan {
    uint count;
    DispatchCommand sort_groups;
    uint zombies_by_distance[emitting_metres];  // of those that would emit
};

// Which sprites a blend takes: the x-ray's walls go between two blends.
SHARED_CONSTANT uint all_sprites = 0u;
SHARED_CONSTANT uint sprites_behind_walls = 1u;
SHARED_CONSTANT uint sprites_before_walls = 2u;

struct Marker {
    vec4 colour;
    vec2 centre;  // relative to the eye
    float radius;
    float padding;
};

// Blood lies in a square map of the ground before the camera.
SHARED_CONSTANT int pool_map_side = 1024;
SHARED_CONSTANT float pool_texel_metres = 0.1875f;

SHARED_END
