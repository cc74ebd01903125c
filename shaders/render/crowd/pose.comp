// Poses the characters that are drawn as meshes, once for all their vertices, and orders them by draw.
#include "shaders/render/crowd/fades.glsl"

layout(local_size_x = 256) in;
layout(std140, binding = mesh_table_binding) uniform MeshTableBlock { MeshTable mesh_table; };
layout(std430, binding = posed_meshes_binding) writeonly buffer PosedMeshes { PosedMesh posed_meshes[]; };

shared uint next_of_draw[2u * mesh_draws_a_side];
shared uint placed;

uint level_of(uint rank) {
    return uint(rank >= plan.mesh_ends[0]) + uint(rank >= plan.mesh_ends[1]);
}

uint draw_of(uint rank) {
    uint reference = lists[ranked_slot(rank)];
    bool is_mirrored = source_of(reference) != source_actors && side_of(body_of(reference)) < 0.0;
    return (is_mirrored ? mesh_draws_a_side : 0u) + placement_of(reference).character * mesh_levels + level_of(rank);
}

void write_draw(uint draw) {
    uint character = draw % mesh_draws_a_side / mesh_levels;
    uint level = draw % mesh_levels;
    uint count = next_of_draw[draw];
    next_of_draw[draw] = atomicAdd(placed, count);
    plan.mesh_draws[draw] = MeshDraw(3u * character_table.characters[character].triangles[level], count,
                                     mesh_table.meshes[character].first_index[level], 0u, next_of_draw[draw]);
}

void pose(uint rank) {
    uint reference = lists[ranked_slot(rank)];
    Instance instance = instance_of(reference);
    EarlierPose earlier = earlier_pose_of(reference, instance);
    Placement place = instance.place;
    MeshEntry mesh = mesh_table.meshes[place.character];
    vec3 scale = place.scale * vec3(1.0, instance.side, 1.0);
    uvec3 poses = mesh.first_pose + uvec3(instance.frames, earlier.frame) * mesh.vertex_count - mesh.first_vertex;
    uint number = atomicAdd(next_of_draw[draw_of(rank)], 1u);
    posed_meshes[number] =
        PosedMesh(place.feet + world_from_object(instance.facing, scale * mesh.corner),
                  packUnorm2x16(vec2(instance.frame_blend, earlier.share)), scale * mesh.size, reference, instance.facing, poses.xy,
                  number | (mesh_share_of(reference, rank) << 16u), place.character, mesh.first_index[level_of(rank)], poses.z);
}

void main() {
    uint meshes = mesh_count();
    placed = 0u;
    for (uint draw = gl_LocalInvocationIndex; draw < 2u * mesh_draws_a_side; draw += gl_WorkGroupSize.x) {
        next_of_draw[draw] = 0u;
    }
    barrier();
    for (uint rank = gl_LocalInvocationIndex; rank < meshes; rank += gl_WorkGroupSize.x) {
        atomicAdd(next_of_draw[draw_of(rank)], 1u);
    }
    barrier();
    for (uint draw = gl_LocalInvocationIndex; draw < 2u * mesh_draws_a_side; draw += gl_WorkGroupSize.x) {
        write_draw(draw);
    }
    barrier();
    for (uint rank = gl_LocalInvocationIndex; rank < meshes; rank += gl_WorkGroupSize.x) {
        pose(rank);
    }
}
