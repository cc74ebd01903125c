// CUTS_OUT leaves out what belongs to cells that have been lowered since the faces were made.
#include "shaders/render/surface.glsl"
#include "shaders/render/world/cell_marks.glsl"

flat in uvec2 note_bits;
in float along;
#if CUTS_OUT
in vec4 place_and_normal;
#endif
layout(location = 0) out uvec2 surface_bits;

void main() {
#if CUTS_OUT
    if ((marks_behind(place_and_normal.xy, place_and_normal.zw) & cut_mark) != 0u) {
        discard;
    }
#endif
    WallNote note = unpack_wall_note(note_bits);
    note.along = along;
    surface_bits = pack_wall_note(note) | pack_note(0u, 0u, note.bottom == note.top ? noted_roof : noted_side);
}
