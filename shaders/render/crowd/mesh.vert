// The nearest tier: a mesh whose frames are baked per vertex.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/posed.glsl"
#include "shaders/shared/octahedral.h"

layout(location = 0) uniform uint draw;
layout(std430, binding = mesh_vertices_binding) readonly buffer Vertices { uvec4 vertices[]; };  // MeshVertex
layout(std430, binding = mesh_poses_binding) readonly buffer Poses { uvec2 poses[]; };           // PosedVertex

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 tint;
flat out uint material;
flat out uint reference;

vec3 position_of(uvec2 posed) {
    return vec3(unpackUnorm2x16(posed.x), unpackUnorm2x16(posed.y).x);
}

vec3 normal_of(uvec2 posed) {
    return from_octahedral(unpackSnorm4x8(posed.y).zw);
}

void main() {
    PosedMesh instance = posed_meshes[plan.mesh_draws[draw].first_in_list + uint(gl_InstanceID)];
    reference = instance.reference;
    uint character = draw / mesh_levels;
    uvec2 posed_at = instance.frames * troupe.characters[character].vertex_count + uint(gl_VertexID);
    uvec2 last = poses[posed_at.x];
    uvec2 next = poses[posed_at.y];

    vec3 in_bounds = mix(position_of(last), position_of(next), instance.frame_blend);
    vec3 in_object = troupe.characters[character].mesh_corner + in_bounds * troupe.characters[character].mesh_size;
    position = instance.feet + instance.scale * world_from_object(instance.facing, in_object);
    normal = world_from_object(instance.facing, mix(normal_of(last), normal_of(next), instance.frame_blend));

    uvec4 vertex = vertices[gl_VertexID];
    uv = uintBitsToFloat(vertex.xy);
    tint = unpackUnorm4x8(vertex.z);
    material = vertex.w;
    gl_Position = view.clip_from_relative * vec4(position, 1.0);
}
