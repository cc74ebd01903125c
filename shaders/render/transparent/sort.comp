// Ranks each sprite by counting those before it, and marks it in the rows and columns of tiles it touches.
// For so short a list, one quadratic pass is quicker than the many passes of a sorting network.
#include "shaders/render/transparent/sprite_list.glsl"

layout(local_size_x = sort_group_size) in;

void main() {
    uint slot = gl_GlobalInvocationID.x;
    uint count = sprite_plan.count;
    if (slot >= count) {
        return;
    }
    if (slot == 0u) {
        sprite_plan.blend_groups = DispatchCommand(sprite_plan.last_column - sprite_plan.first_column + 1u,
                                                   sprite_plan.last_row - sprite_plan.first_row + 1u, 1u);
    }
    uvec2 key = sprite_keys[slot];
    uint rank = 0u;
    for (uint other = 0u; other < count; ++other) {
        uvec2 other_key = sprite_keys[other];
        rank += uint(other_key.x < key.x + uint(other_key.y < key.y));
    }
    nearest_first[rank] = slot;

    uvec4 tiles = tiles_of(sprites[slot]);
    uint bit = 1u << (rank % 32u);
    for (uint column = tiles.x; column <= tiles.z; ++column) {
        atomicOr(strips[column_strip(column) + rank / 32u], bit);
    }
    for (uint row = tiles.y; row <= tiles.w; ++row) {
        atomicOr(strips[row_strip(row) + rank / 32u], bit);
    }
}
