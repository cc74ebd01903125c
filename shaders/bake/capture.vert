// Draws the posed source model once for each view.
#include "shaders/shared/capture.h"

struct Vertex {  // bake::FigureVertex
    vec4 colour_and_normal_uv;
    vec4 roughness_and_emission_uv;
    vec4 colour;
};

layout(std430, binding = capture_views_binding) readonly buffer Views { mat4 clip_from_object[]; };
layout(std430, binding = capture_vertices_binding) readonly buffer Vertices { Vertex vertices[]; };
layout(std430, binding = capture_positions_binding) readonly buffer Positions { float positions[]; };
layout(std430, binding = capture_normals_binding) readonly buffer Normals { float normals[]; };

out vec3 position;
out vec3 normal;
out vec4 colour_and_normal_uv;
out vec4 roughness_and_emission_uv;
out vec4 tint;

void main() {
    int first = 3 * gl_VertexID;
    position = vec3(positions[first], positions[first + 1], positions[first + 2]);
    normal = vec3(normals[first], normals[first + 1], normals[first + 2]);
    colour_and_normal_uv = vertices[gl_VertexID].colour_and_normal_uv;
    roughness_and_emission_uv = vertices[gl_VertexID].roughness_and_emission_uv;
    tint = vertices[gl_VertexID].colour;
    gl_Position = clip_from_object[gl_InstanceID] * vec4(position, 1.0);
}
