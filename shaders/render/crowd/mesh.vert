// CUT_OUT is for a character with holes in its maps, which alone needs more than positions.
#include "shaders/render/crowd/mesh.glsl"
#include "shaders/render/view.glsl"

layout(location = 0) in uvec4 words[4];  // its PosedMesh

flat out uint number;
#if CUT_OUT
flat out uvec2 character_and_material;
out vec3 uv_and_alpha;
#endif

void main() {
    PosedMesh mesh = posed_mesh_of(words);
    number = mesh.number;
    gl_Position = view.clip_from_relative * vec4(position_of(mesh, poses_of(mesh, uint(gl_VertexID))), 1.0);
#if CUT_OUT
    uvec4 vertex = texelFetch(mesh_vertices, gl_VertexID);
    character_and_material = uvec2(mesh.character, material_of(vertex));
    uv_and_alpha = vec3(uintBitsToFloat(vertex.xy), unpackUnorm4x8(vertex.z).a);
#endif
}
