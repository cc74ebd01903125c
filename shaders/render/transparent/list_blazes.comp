// One group makes blazes of the map's squares that matter to the view, the nearest first, and a light of each.
#include "shaders/render/bounds.glsl"
#include "shaders/render/common.glsl"
#include "shaders/render/ground_height.glsl"
#include "shaders/render/transparent/blaze_map.glsl"
#include "shaders/shared/lighting.h"

layout(local_size_x = most_blazes) in;
layout(std430, binding = blazes_binding) writeonly buffer Blazes { Blaze blazes[]; };
layout(std430, binding = blaze_lights_binding) writeonly buffer BlazeLights { Light blaze_lights[]; };

const vec3 light_of_one_body = vec3(4.4, 1.7, 0.36);
const float light_height = 2.3;    // metres: over their heads, and under a ceiling
const float longest_range = 15.0;  // metres
const float level_metres = float(level_height) / float(height_units);
const uint rings = most_blazes;

shared uint blazes_within[rings];
shared uint blaze_count;

ivec2 square_of_slot(uint slot) {
    return ivec2(slot % uint(blaze_map_side), slot / uint(blaze_map_side));
}

// By distance, widening outwards. `rings` if neither its light nor its smoke can be seen.
uint ring_of(ivec2 square) {
    vec3 middle = vec3((vec2(first_square + square) + 0.5) * float(blaze_metres), 0.0) - view.eye;
    uint ring = min(uint(4.0 * sqrt(length(middle.xy))), rings - 1u);
    return in_frustum(view, ViewBounds(middle + vec3(0.0, 0.0, 45.0), vec3(35.0, 35.0, 45.0))) ? ring : rings;
}

// 1 for the nearest, falling to 0 as the cap comes near.
float share_shown(uint ring) {
    uint no_farther = ring < rings ? blazes_within[ring] : most_blazes;
    return 1.0 - smoothstep(0.75, 1.0, float(no_farther) / float(most_blazes));
}

Blaze blaze_of(ivec2 square, float shown) {
    BlazeSums sums = squares[slot_of_square(square)];
    uint around = 0u;
    for (int next = 0; next < 9; ++next) {
        ivec2 other = square + ivec2(next % 3, next / 3) - 1;
        around += is_on_map(other) ? squares[slot_of_square(other)].smoke : 0u;
    }
    vec3 origin = vec3(origin_of_square(square), 0.0);
    vec3 units = vec3(1.0 / place_units, 1.0 / place_units, level_metres);
    vec3 mean = origin + units * vec3(sums.east, sums.north, sums.up) / float(sums.weight);
    vec3 member = origin + units * vec3((uvec3(sums.member) >> uvec3(0u, 8u, 16u)) & uvec3(255u, 255u, 127u));
    // Round a corner, their mean is inside the wall.
    vec3 position = terrain_height(mean.xy) < mean.z + 1.5 ? mean : member;
    float flames = float(sums.flames) / sum_units;
    return Blaze(position - view.eye, flames, float(sums.smoke) / sum_units, float(around) / sum_units,
                 float(sums.ticks) / float(ticks_per_second), shown, uvec2(0u),
                 min(0.38 * sqrt(flames), 0.55 * float(blaze_metres)),
                 scramble(uint(8191 * (first_square.y + square.y) + first_square.x + square.x)));
}

// Bodies hide each other's flames, so the light grows more slowly than their number.
Light light_of(Blaze blaze) {
    float strength = min(min(blaze.flames, sqrt(blaze.flames)), 0.7 * float(blaze_metres));
    float flicker = 0.7 + 0.5 * smooth_noise(vec2(7.0 * view.seconds, float(blaze.seed & 1023u))).x;
    return Light(view.eye + blaze.position + vec3(0.0, 0.0, light_height), min(7.0 * sqrt(strength), longest_range),
                 blaze.shown * strength * flicker * light_of_one_body, 0.0, vec3(0.0, 0.0, -1.0), -1.0);
}

void main() {
    uint thread = gl_LocalInvocationIndex;
    blazes_within[thread] = 0u;
    if (thread == 0u) {
        blaze_count = 0u;
    }
    barrier();
    for (uint number = thread; number < used_count; number += most_blazes) {
        uint ring = ring_of(square_of_slot(used_slots[number]));
        if (ring < rings) {
            atomicAdd(blazes_within[ring], 1u);
        }
    }
    barrier();
    if (thread == 0u) {
        for (uint ring = 1u; ring < rings; ++ring) {
            blazes_within[ring] += blazes_within[ring - 1u];
        }
    }
    barrier();
    for (uint number = thread; number < used_count; number += most_blazes) {
        ivec2 square = square_of_slot(used_slots[number]);
        float shown = share_shown(ring_of(square));
        if (shown > 0.0) {
            uint slot = min(atomicAdd(blaze_count, 1u), most_blazes - 1u);
            Blaze blaze = blaze_of(square, shown);
            blazes[slot] = blaze;
            blaze_lights[slot] = light_of(blaze);
        }
    }
}
