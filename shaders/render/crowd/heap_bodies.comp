// Adds bodies to the corpses wherever there is a heap. They lie just under what is walked on, and keep their
// places as it grows. A thread takes two cells by two.
#include "shaders/render/common.glsl"
#include "shaders/render/ground_height.glsl"
#include "shaders/shared/crowd_draw.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform ivec2 first_cell;
layout(location = 1) uniform uint room;
layout(binding = corpses_unit) uniform usampler2D true_corpses;
layout(binding = 0, rgba32ui) uniform writeonly uimage2D bodies;
layout(binding = 1, rgba32ui) uniform writeonly uimage2D motions;
layout(std430, binding = source_count_binding) buffer Counts {
    uint count;
    uint true_count;
};

const float bodies_a_square_metre = 8.0;
const uint most_a_cell = 128u;
const float shallowest = 0.15;  // metres from the heap's top down to the ground that a body lies on
const float deepest = 0.7;
const float lowest_full_heap = 0.5;  // metres; a lower one has fewer
const uint sampled_corpses = 16u;    // the first of the ring, whose kinds they take
const uint age = 10u * uint(ticks_per_second);

void lay_body(ivec2 cell, uint corners, uint number, uint bodies_a_cell) {
    uint id = scramble(uint(cell.x) | (uint(cell.y) << 16u)) + number;
    vec4 randoms = random4(id ^ 0x5BD1E995u);
    // The R2 sequence (Roberts, 2018) spreads a cell's bodies evenly.
    vec2 within = fract(random4(cell).xy + float(number) * vec2(0.7548777, 0.5698403));
    vec2 point = (vec2(cell) + within) * view.heap_cell_size;
    float top = heap_height(corners, within);
    float share = (float(number) + randoms.x) / float(bodies_a_cell);
    if (top <= lowest_full_heap * share || terrain_height(point) >= top) {
        return;
    }
    uint index = atomicAdd(count, 1u);
    if (index >= room) {
        atomicMin(count, room);
        return;
    }
    int height = int(float(height_units) * max(top - mix(shallowest, deepest, share), 0.0));
    int level = (height + level_height - 1) / level_height;
    uint model = uint(randoms.y * 255.0) % clamp(true_count, 1u, sampled_corpses);
    uint kind = true_count > 0u ? unpack_body(texelFetch(true_corpses, state_texel(model), 0)).kind : kind_walker;
    uint died = view.tick - age;
    imageStore(bodies, state_texel(index),
               pack_body(Body(ivec2(point * float(units_per_metre)), id, kind, state_dying, true, false, 0u, ivec2(0), level)));
    imageStore(motions, state_texel(index),
               pack_motion(Motion(uint(randoms.z * float(units_per_turn - 1)), 0, ivec2(0), died & 0xFFFFu, 0u, dying_ticks,
                                  died >> 16u, level * level_height - height, 0u)));
}

void main() {
    ivec2 size = textureSize(heaps, 0);
    ivec2 first = first_cell + 2 * ivec2(gl_GlobalInvocationID.xy);
    uvec4 block = textureGather(heaps, vec2(first + 1) / vec2(size)).wzxy;
    uint bodies_a_cell = clamp(uint(bodies_a_square_metre * view.heap_cell_size * view.heap_cell_size), 1u, most_a_cell);
    if (block == uvec4(0u)) {
        return;
    }
    for (uint number = 0u; number < 4u * bodies_a_cell; ++number) {
        ivec2 cell = first + ivec2(number & 1u, (number >> 1u) & 1u);
        lay_body(cell, all(lessThan(cell, size)) ? block[number & 3u] : 0u, number >> 2u, bodies_a_cell);
    }
}
