#include "shaders/shared/world.h"

layout(std140, binding = world_binding) uniform WorldBlock { WorldConstants world; };

const float half_turn = 3.14159265;

// What a wall leaves in each of its pixels, for the pass that paints it.
struct WallNote {
    float along;  // metres from the side's left end, seen from outside
    float width;
    uint direction;  // of `along`, in 2048ths of a turn
    uint bottom;     // height steps; a roof's is the same as its top
    uint top;
};

// The top four bits of the second word stay free for drawn_by.
uvec2 pack_wall_note(WallNote note) {
    uvec2 lengths = uvec2(vec2(clamp(note.along, 0.0, note.width), note.width) * 512.0 + 0.5);
    return uvec2(lengths.x | (lengths.y << 16u), note.top | (note.bottom << 8u) | (note.direction << 16u));
}

WallNote unpack_wall_note(uvec2 bits) {
    return WallNote(float(bits.x & 65535u) / 512.0, float(bits.x >> 16u) / 512.0, (bits.y >> 16u) & 2047u,
                    (bits.y >> 8u) & 255u, bits.y & 255u);
}
