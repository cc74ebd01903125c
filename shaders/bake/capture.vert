// Draws the posed source model once for each view.
#include "shaders/shared/capture.h"

layout(location = capture_view_input) in mat4 clip_from_object;
layout(location = capture_vertex_input) in mat3x4 vertex;  // a bake::FigureVertex
layout(location = capture_position_input) in vec3 posed_position;
layout(location = capture_normal_input) in vec3 posed_normal;

out vec3 position;
out vec3 normal;
out vec4 colour_and_normal_uv;
out vec4 roughness_and_emission_uv;
out vec4 tint;

void main() {
    position = posed_position;
    normal = posed_normal;
    colour_and_normal_uv = vertex[0];
    roughness_and_emission_uv = vertex[1];
    tint = vertex[2];
    gl_Position = clip_from_object * vec4(position, 1.0);
}
