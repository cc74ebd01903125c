// Poses the characters that are drawn as meshes, once for all their vertices, and orders them by draw.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"

layout(local_size_x = 256) in;
layout(std140, binding = mesh_table_binding) uniform MeshTableBlock { MeshTable mesh_table; };
layout(std430, binding = posed_meshes_binding) writeonly buffer PosedMeshes { PosedMesh posed_meshes[]; };

shared uint next_of_draw[most_characters * mesh_levels];

uint level_of(uint rank) {
    return uint(rank >= plan.mesh_ends[0]) + uint(rank >= plan.mesh_ends[1]);
}

void write_draws() {
    uint first = 0u;
    for (uint character = 0u; character < character_table.character_count; ++character) {
        for (uint level = 0u; level < mesh_levels; ++level) {
            uint draw = character * mesh_levels + level;
            uint count = next_of_draw[draw];
            plan.mesh_draws[draw] = MeshDraw(3u * character_table.characters[character].triangles[level], count,
                                             mesh_table.meshes[character].first_index[level], 0u, first);
            next_of_draw[draw] = first;
            first += count;
        }
    }
}

void pose(uint rank) {
    uint reference = lists[ranked_slot(rank)];
    Instance instance = instance_of(reference);
    Placement place = instance.place;
    MeshEntry mesh = mesh_table.meshes[place.character];
    uint number = atomicAdd(next_of_draw[place.character * mesh_levels + level_of(rank)], 1u);
    posed_meshes[number] =
        PosedMesh(place.feet + place.scale * world_from_object(instance.facing, mesh.corner), instance.frame_blend,
                  place.scale * mesh.size, reference, instance.facing,
                  mesh.first_pose + instance.frames * mesh.vertex_count - mesh.first_vertex, number, place.character,
                  mesh.first_index[level_of(rank)], 0u);
}

void main() {
    uint meshes = mesh_count();
    for (uint draw = gl_LocalInvocationIndex; draw < most_characters * mesh_levels; draw += gl_WorkGroupSize.x) {
        next_of_draw[draw] = 0u;
    }
    barrier();
    for (uint rank = gl_LocalInvocationIndex; rank < meshes; rank += gl_WorkGroupSize.x) {
        atomicAdd(next_of_draw[placement_of(lists[ranked_slot(rank)]).character * mesh_levels + level_of(rank)], 1u);
    }
    barrier();
    if (gl_LocalInvocationIndex == 0u) {
        write_draws();
    }
    barrier();
    for (uint rank = gl_LocalInvocationIndex; rank < meshes; rank += gl_WorkGroupSize.x) {
        pose(rank);
    }
}
