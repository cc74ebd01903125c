// The characters that are drawn as meshes, in the order of their draws, posed once for all their vertices.
#include "shaders/render/crowd/lists.glsl"

layout(std430, binding = posed_meshes_binding) LIST_ACCESS buffer PosedMeshes { PosedMesh posed_meshes[]; };
