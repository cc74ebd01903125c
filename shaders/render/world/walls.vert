#include "shaders/render/common.glsl"
#include "shaders/render/view.glsl"
#include "shaders/render/world/world.glsl"

layout(std430, binding = wall_faces_binding) readonly buffer Faces { WallFace faces[]; };

flat out uvec2 note_bits;
out float along;
#if CUTS_OUT
out vec4 place_and_normal;
#endif

void main() {
    WallFace face = faces[gl_VertexID / 6];
    bvec2 corner = bvec2(quad_corner(uint(gl_VertexID)));
    vec2 place = corner.y ? (corner.x ? face.third : face.fourth) : (corner.x ? face.second : face.first);
    float height = float(corner.y ? face.top : face.bottom) * world.height_step;
    vec2 way = face.bottom == face.top ? vec2(1.0, 0.0) : face.second - face.first;
    uint direction = uint(atan(way.y, way.x) * 1024.0 / half_turn + 2048.5) & 2047u;
    note_bits = pack_wall_note(WallNote(0.0, length(way), direction, face.bottom, face.top));
    along = corner.x ? length(way) : 0.0;
#if CUTS_OUT
    place_and_normal = vec4(place, face.bottom == face.top ? vec2(0.0) : normalize(vec2(way.y, -way.x)));
#endif
    gl_Position = view.clip_from_relative * vec4(vec3(place, height) - view.eye, 1.0);
}
