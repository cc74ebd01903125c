// The nearest tier: meshes whose frames are baked per vertex. All characters share these buffers and maps.
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/impostor.h"

layout(std140, binding = mesh_table_binding) uniform MeshTableBlock { MeshTable mesh_table; };
layout(binding = mesh_buffers_unit) uniform usamplerBuffer mesh_vertices;     // MeshVertex
layout(binding = mesh_buffers_unit + 1u) uniform usamplerBuffer mesh_poses;  // PosedVertex
layout(binding = mesh_maps_unit) uniform sampler2DArray mesh_maps;

PosedMesh posed_mesh_of(uvec4 words[4]) {
    return PosedMesh(uintBitsToFloat(words[0].xyz), words[0].w, uintBitsToFloat(words[1].xyz), words[1].w,
                     uintBitsToFloat(words[2].xy), words[2].zw, words[3].x, words[3].y, words[3].z, words[3].w);
}

// The top byte of a MeshVertex has its ambient occlusion.
uint material_of(uvec4 vertex) {
    return vertex.w & 0xFFFFFFu;
}

// A vertex's PosedVertex in the last frame, in the next, and in the pose that its mesh fades from.
struct VertexPoses {
    uvec3 first_words;
    uvec3 second_words;
};

VertexPoses poses_of(PosedMesh mesh, uint vertex) {
    uvec2 last = texelFetch(mesh_poses, int(mesh.poses.x + vertex)).xy;
    uvec2 next = texelFetch(mesh_poses, int(mesh.poses.y + vertex)).xy;
    uvec2 earlier = texelFetch(mesh_poses, int(mesh.earlier_pose + vertex)).xy;
    return VertexPoses(uvec3(last.x, next.x, earlier.x), uvec3(last.y, next.y, earlier.y));
}

vec3 pose_shares(PosedMesh mesh) {
    vec2 blends = unpackUnorm2x16(mesh.blends);
    return vec3(vec2(1.0 - blends.x, blends.x) * (1.0 - blends.y), blends.y);
}

// Relative to the eye.
vec3 position_of(PosedMesh mesh, VertexPoses poses) {
    mat3 coordinates = mat3(ivec3(poses.first_words & 0xFFFFu), ivec3(poses.first_words >> 16u), ivec3(poses.second_words & 0xFFFFu));
    return mesh.corner + world_from_object(mesh.facing, mesh.size * (pose_shares(mesh) * coordinates) / 65535.0);
}

// Where a material's maps are read. Each has a slot in a shared texture, and repeats within it.
struct MapPlace {
    uint first_slot;
    float slots_a_side;
    vec2 in_slot;
    float level;
};

// `uv_moves` is how uv changes to the next pixel across, and the next up.
MapPlace map_place(uint character, uint material, vec2 uv, mat2 uv_moves) {
    float side = float(mesh_table.meshes[character].map_side);
    float longest = max(dot(uv_moves[0], uv_moves[0]), dot(uv_moves[1], uv_moves[1]));
    float level = 0.5 * log2(clamp(longest * side * side, 1.0, side * side / 16.0));
    float margin = 0.5 * exp2(ceil(level)) / side;
    return MapPlace(mesh_table.meshes[character].first_map + 3u * material, float(textureSize(mesh_maps, 0).x) / side,
                    clamp(fract(uv), margin, 1.0 - margin), level);
}

// 0 is colour, 1 emission with roughness, and 2 the normal with one minus the recolouring mask.
vec4 read_map(MapPlace place, uint map, float level) {
    float row = floor(float(place.first_slot + map) / place.slots_a_side);
    float layer = floor(row / place.slots_a_side);
    vec2 slot = vec2(float(place.first_slot + map), row) - place.slots_a_side * vec2(row, layer);
    return textureLod(mesh_maps, vec3((slot + place.in_slot) / place.slots_a_side, layer), level);
}
