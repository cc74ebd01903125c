// The shade within a crowd and under its feet, from two maps of integer sums, so that order doesn't matter.
#include "shaders/render/light/walls.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/crowd_draw.h"

// The crowding covers the level. A texel's low bits are its bodies a square metre, and its high bits the same
// weighted by their levels.
const uint density_bits = 13u;
const float density_units = 64.0;
// The footprints repeat, and hold for this far round the eye. A texel's low half is for the street, and its high half for
// whatever is higher.
const float footprint_texel = 0.3;  // metres
const float footprints_reach = 0.48 * float(footprints_side) * footprint_texel;
const float footprint_units = 255.0;

layout(binding = crowding_unit) uniform usampler2D crowding;
layout(binding = footprints_unit) uniform usampler2D footprints;

const float body_height = 1.7;      // metres
const float densest_layer = 5.0;    // bodies a square metre; more are on top of each other
const float layer_height = 0.6;     // metres that each further layer adds above the mean
const float shade_a_body = 0.36;    // at the feet, for each on a square metre
const float footprint_shade = 1.4;
const vec3 mass_albedo = vec3(0.15, 0.145, 0.115);
const float most_merged = 0.76;
const vec2 merging_metres = vec2(60.0, 200.0);

vec2 level_size() {
    return vec2(walls.cells) * walls.cell_size;
}

// The four texels round a place, in which whole numbers are the middles of texels, and the share of each.
uvec4 gather_round(usampler2D map, vec2 place, out vec4 shares) {
    vec2 along = fract(place);
    shares = vec4(1.0 - along.x, along.x, along.x, 1.0 - along.x) * vec4(along.yy, 1.0 - along.yy);
    return textureGather(map, (floor(place) + 1.0) / vec2(textureSize(map, 0)));
}

struct Crowding {
    float density;      // bodies a square metre
    float below_heads;  // metres
    float above_feet;
    vec2 slope;  // of the density, as a share of it in a texel
};

Crowding crowding_at(vec3 point) {
    vec4 shares;
    uvec4 sums = gather_round(crowding, point.xy / level_size() * vec2(textureSize(crowding, 0) - 2) + 0.5, shares);
    vec4 densities = vec4(ivec4(sums & ((1u << density_bits) - 1u)));
    float density = dot(densities, shares);
    vec2 slope = vec2(dot(densities, vec4(-1.0, 1.0, 1.0, -1.0)), dot(densities, vec4(1.0, 1.0, -1.0, -1.0))) /
                 (0.5 * dot(densities, vec4(1.0)) + density_units);
    float feet = dot(vec4(ivec4(sums >> density_bits)), shares) / max(density, 1.0) * float(level_height) / float(height_units);
    density /= density_units;
    return Crowding(density, feet + body_height + layer_height * max(density / densest_layer - 1.0, 0.0) - point.z, point.z - feet, slope);
}

// The share of all light that gets down to a point, which is relative to the eye.
float past_bodies(Crowding crowd, vec3 position, bool is_floor) {
    vec3 point = view.eye + position;
    // Those on a wall's top don't darken its foot.
    float sunk = smoothstep(0.25, body_height, crowd.below_heads) * clamp(4.0 + crowd.above_feet, 0.0, 1.0);

    vec4 shares;
    uvec4 prints = gather_round(footprints, point.xy / footprint_texel, shares) >> (point.z > 0.5 ? 16u : 0u);
    float trodden = dot(vec4(ivec4(prints & 0xFFFFu)), shares) / footprint_units;
    trodden *= is_floor ? clamp(3.0 - 3.0 * length(position) / footprints_reach, 0.0, 1.0) : 0.0;
    return 1.0 / (1.0 + shade_a_body * min(crowd.density, 1.5 * densest_layer) * sunk + footprint_shade * min(trodden * trodden, 1.0));
}

// How far what is there has become one with the crowd. It goes by metres and not by pixels, so that a picture is as
// bright at any size. One who stands apart stays itself.
float merged_share(Crowding crowd, float metres_off) {
    float among = clamp(2.0 + crowd.below_heads, 0.0, 1.0) * clamp(4.0 + crowd.above_feet, 0.0, 1.0);
    return most_merged * among * smoothstep(0.2, 1.2, crowd.density) * smoothstep(merging_metres.x, merging_metres.y, metres_off);
}

// Of the ground, that bodies hide. Each hides 0.2 square metres from above, and has 0.5 from the side.
float covered_share(Crowding crowd, vec3 to_eye) {
    return 1.0 - exp(-crowd.density * (0.2 + 0.5 * length(to_eye.xy) / max(to_eye.z, 0.05)));
}
