// A quad that is not traced: a rectangle on screen in front of the character, whose pixels each look for it.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/impostor.glsl"
#include "shaders/render/crowd/lists.glsl"

flat out Impostor impostor;
flat out uint reference;

void main() {
    uint vertex = uint(gl_VertexID);
    reference = long_list[quad_slot(vertex / 6u)];
    Impostor found = impostor_of(instance_of(reference), true);
    impostor = found;
    Footprint footprint = footprint_of(found);
    vec2 pixel = mix(footprint.low, footprint.high, quad_corner(vertex));
    gl_Position = vec4(2.0 * pixel / vec2(view.size) - 1.0, min(view.near_depth / footprint.depth, 1.0), 1.0);
}
