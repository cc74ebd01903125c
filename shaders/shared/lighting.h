// The light of a scene. Colours are linear.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint atmosphere_binding = 4u;  // uniform buffers
SHARED_CONSTANT uint shadows_binding = 5u;
SHARED_CONSTANT uint walls_binding = 11u;
SHARED_CONSTANT uint doors_binding = 14u;
SHARED_CONSTANT uint lights_binding = 5u;  // storage buffers
SHARED_CONSTANT uint lights_in_view_binding = 6u;
SHARED_CONSTANT uint wedges_binding = 7u;
SHARED_CONSTANT uint wall_heights_image = 3u;  // images
SHARED_CONSTANT uint moon_shade_image = 4u;
SHARED_CONSTANT uint shadow_maps_unit = 20u;  // textures: the moon's, the torch's, the overhead one
SHARED_CONSTANT uint lights_in_view_unit = 23u;
SHARED_CONSTANT uint wedges_unit = 24u;

struct Atmosphere {
    vec3 to_moon;
    float sky_opacity;  // 0 leaves the background transparent
    vec3 moonlight;
    float glow;  // the brightness of what emits
    vec3 sky_light;
    float fog_density;  // a metre, at ground level
    vec3 ground_light;
    float fog_height;  // metres in which the density falls to 1/e
    vec3 fog_colour;
    uint padding;
    vec3 to_sun;  // The rest are as in render/atmosphere.hpp.
    float night;
    vec3 sun_glow;
    float lamps;
    vec3 zenith;
    float spare;
    vec3 horde_tint;
    float more_spare;
    vec3 horde_sheen;  // times the sky's brightness already
    float last_spare;
};

SHARED_CONSTANT uint most_doors = 64u;

// Relative to the eye.
struct Door {
    vec2 middle;
    vec2 half_span;
    vec3 shade_centre;  // of a sphere round its shade from the moon
    float shade_radius;
    vec3 spare;
    float top;
};

struct Light {
    vec3 position;
    float range;
    vec3 colour;
    float flicker;
    vec3 direction;
    float cos_cone;  // -1 for a point light
};

// Round a light, the level is cut into wedges, more of them the larger it is on screen. Each holds two walls.
SHARED_CONSTANT uint fewest_wedges = 64u;
SHARED_CONSTANT uint most_wedges = 512u;
SHARED_CONSTANT uint wedge_room = 131072u;  // of all the lights in view

struct LightInView {
    Light light;   // relative to the eye, and dimmed by its flicker, which becomes the share that is lost now
    uvec2 pixels;  // the first and the last that it may reach, as halves
    float fog_transmittance;  // negative for the torch, which has no halo but casts characters' shadows
    uint wedges;              // its size; once cast, the first over fewest_wedges and how many, as halves
};

// The level's walls, and the sweep that found their shade from the moon: see light/moon_shade.glsl.
struct Walls {
    vec3 to_moon;
    float rise;        // metres that the way to the moon climbs in a column
    vec2 column_axis;  // along one of the level's axes, away from the moon
    float column_offset;
    float band_slope;  // cells sideways in a column
    ivec2 cells;
    int columns;
    int bands;
    float cell_size;
    float tallest;
    float height_step;
    float bands_a_cell;
    vec2 baked_rises;  // the least and the most for which the bounds hold
    vec2 spare;
};

// A picture of the nearest characters' depths as a light sees them, drawn as splats.
struct ShadowMap {
    vec3 eye;  // relative to the camera's
    float focal_length;
    vec3 right;
    int side;  // pixels; 0 for no map
    vec3 up;
    float far_depth;  // towards which its shadows fade
    vec3 forward;
    float near_depth;
};

struct Shadows {
    ShadowMap moon;
    ShadowMap torch;
    ShadowMap overhead;  // straight down, for floors
    uint door_count;
    uint more_padding;
    uint padding;
    float floor_texel;  // metres
};

SHARED_END
