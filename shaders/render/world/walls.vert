#include "shaders/render/common.glsl"
#include "shaders/render/view.glsl"
#include "shaders/render/world/world.glsl"
#include "shaders/shared/zombie.h"

layout(std430, binding = wall_faces_binding) readonly buffer Faces { WallFace faces[]; };

flat out uint note;  // which way the face looks, and above that the wall's height

void main() {
    WallFace face = faces[gl_VertexID / 6];
    vec2 corner = quad_corner(uint(gl_VertexID));
    vec3 normal = face_normal(face.facing);
    // The face's corner on the box of its cells, so that it winds anticlockwise from outside.
    vec2 along = vec2(-normal.y, normal.x);
    vec3 on_box = face.facing == face_roof ? vec3(corner, 1.0)
                                           : vec3(0.5 + 0.5 * normal.xy + (corner.x - 0.5) * along, corner.y);
    vec2 heights = vec2(unpack_halves(face.heights));
    vec2 cell = vec2(unpack_halves(face.corner) - 1) + on_box.xy * vec2(unpack_halves(face.cells));
    vec3 point = vec3(cell * world.cell_size, mix(heights.x, heights.y, on_box.z) * world.height_step);
    note = face.facing | (uint(heights.y) << 3u);
    gl_Position = view.clip_from_relative * vec4(point - view.eye, 1.0);
}
