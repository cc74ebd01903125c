#include "shaders/render/surface.glsl"

flat in uint note;
layout(location = 0) out uvec2 surface_bits;

void main() {
    surface_bits = pack_note(note, drawn_by_wall);
}
