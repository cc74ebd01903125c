#include "shaders/render/surface.glsl"
#include "shaders/render/world/world.glsl"

flat in uvec2 note_bits;
in float along;
layout(location = 0) out uvec2 surface_bits;

void main() {
    WallNote note = unpack_wall_note(note_bits);
    note.along = along;
    surface_bits = pack_wall_note(note) | pack_note(0u, 0u, note.bottom == note.top ? noted_roof : noted_side);
}
