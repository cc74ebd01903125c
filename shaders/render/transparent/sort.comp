// A merge sort of the sprites by depth, in two passes. First each group ranks its own chunk, by counting. Then
// each sprite finds how many come before it in every chunk, and marks the tiles that it touches.
#include "shaders/render/strips.glsl"
#include "shaders/render/transparent/sprite_list.glsl"

layout(local_size_x = sort_group_size) in;

bool comes_before(uvec2 key, uvec2 other) {
    return key.x < other.x + uint(key.y < other.y);
}

#if MERGES
uint count_before(uvec2 key, uint first, uint end) {
    uint low = first;
    for (uint stride = sort_group_size; stride > 0u; stride /= 2u) {
        low += low + stride <= end && comes_before(sorted_chunks[min(low + stride, end) - 1u], key) ? stride : 0u;
    }
    return low - first;
}
#endif

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint count = sprite_plan.count;
    if (slot >= count) {
        return;
    }
    uvec2 key = sprite_keys[slot];
    uint rank = 0u;
#if MERGES
    for (uint first = 0u; first < count; first += sort_group_size) {
        rank += count_before(key, first, min(first + sort_group_size, count));
    }
    nearest_first[rank] = slot;
    Sprite sprite = sprites[slot];
    vec4 box = vec4(sprite.centre - extent_of(sprite), sprite.centre + extent_of(sprite) + 1.0);
    ivec4 pixels = ivec4(clamp(box, vec4(0.0), vec4(view.size, view.size)));
    mark_strips(rank, pixels.xy, pixels.zw);
#else
    uint first = gl_WorkGroupID.x * sort_group_size;
    for (uint other = first; other < min(first + sort_group_size, count); ++other) {
        rank += uint(comes_before(sprite_keys[other], key));
    }
    sorted_chunks[first + rank] = key;
#endif
}
