// A small quad, when all are to be quads: a rectangle on screen in front of the character. It is the plain way
// to draw a crowd, which the splats are measured against.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/flat.glsl"
#include "shaders/render/crowd/lists.glsl"

flat out FlatImpostor impostor;
flat out uint reference;

void main() {
    uint vertex = uint(gl_VertexID);
    reference = lists[unranked_slot(vertex / 6u)];
    FlatImpostor found = flat_impostor_of(impostor_of(instance_of(reference), 0.0));
    impostor = found;
    vec2 pixel = clamp(mix(found.footprint.low, found.footprint.high, quad_corner(vertex)), vec2(0.0), vec2(view.size));
    gl_Position = vec4(2.0 * pixel / vec2(view.size) - 1.0, min(view.near_depth / found.footprint.depth, 1.0), 1.0);
}
