// Shades the triangle that each pixel of a mesh ended up with, by meeting it with the pixel's ray.
#include "shaders/render/crowd/mesh.glsl"
#include "shaders/render/crowd/shading.glsl"
#include "shaders/shared/material.glsl"

layout(binding = mesh_buffers_unit + 2u) uniform usamplerBuffer mesh_indices;
layout(binding = mesh_buffers_unit + 3u) uniform usamplerBuffer posed_meshes;

struct Triangle {
    mat3 positions;
    mat3 normals;  // in object space
    mat3x2 uvs;
    mat3 tints;
    vec3 occlusions;
    uint material;
};

vec3 normal_of(uint second_word) {
    return from_octahedral(unpackSnorm4x8(second_word).zw);
}

// Its corners run anticlockwise on screen, in a mirrored mesh too.
Triangle triangle_of(PosedMesh mesh, uint number) {
    Triangle triangle;
    for (uint corner = 0u; corner < 3u; ++corner) {
        uint index = texelFetch(mesh_indices, int(mesh.first_index + 3u * number + (mesh.size.y < 0.0 ? 2u - corner : corner))).x;
        VertexPoses poses = poses_of(mesh, index);
        uvec4 vertex = texelFetch(mesh_vertices, int(index));
        triangle.positions[corner] = position_of(mesh, poses);
        triangle.normals[corner] = mat3(normal_of(poses.second_words.x), normal_of(poses.second_words.y),
                                        normal_of(poses.second_words.z)) * pose_shares(mesh);
        triangle.uvs[corner] = uintBitsToFloat(vertex.xy);
        triangle.tints[corner] = unpackUnorm4x8(vertex.z).rgb;
        triangle.occlusions[corner] = unpackUnorm4x8(vertex.w).w;
        triangle.material = material_of(vertex);
    }
    return triangle;
}

// Each corner's weight where a ray meets the triangle's plane (Moller and Trumbore, "Fast, Minimum Storage
// Ray/Triangle Intersection", 1997).
vec3 weights_at(vec3 corner, mat2x3 edges, vec3 ray) {
    float facing = dot(ray, cross(edges[0], edges[1]));
    vec2 along = vec2(dot(ray, cross(edges[1], corner)), dot(ray, cross(corner, edges[0]))) / min(facing, -1e-20);
    return vec3(1.0 - along.x - along.y, along);
}

void main() {
    Tile tile = tile_of_group(tiles_of_meshes);
    uvec2 note = imageLoad(surfaces, tile.pixel).xy;
    if (!tile.is_drawn || drawn_by(note) != noted_mesh) {
        return;
    }
    int first = 4 * int(more_of_note(note));
    PosedMesh mesh = posed_mesh_of(uvec4[](texelFetch(posed_meshes, first), texelFetch(posed_meshes, first + 1),
                                           texelFetch(posed_meshes, first + 2), texelFetch(posed_meshes, first + 3)));
    Triangle triangle = triangle_of(mesh, note.x);
    vec3 corner = triangle.positions[0];
    mat2x3 edges = mat2x3(triangle.positions[1] - corner, triangle.positions[2] - corner);
    vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
    vec3 weights = weights_at(corner, edges, ray);
    mat2 uv_moves = mat2(triangle.uvs * (weights_at(corner, edges, ray + view.right / view.focal_length) - weights),
                         triangle.uvs * (weights_at(corner, edges, ray + view.up / view.focal_length) - weights));
    // The rasteriser rounds the corners, so the ray may just miss.
    weights = clamp(weights, 1e-6, 1.0);
    weights /= weights.x + weights.y + weights.z;

    MapPlace place = map_place(mesh.character, triangle.material, triangle.uvs * weights, uv_moves);
    vec3 colour = read_map(place, 0u, cheap_level(place.level)).rgb * (triangle.tints * weights);
    vec4 emission_and_roughness = read_map(place, 1u, cheap_level(place.level));
    vec3 normal = normalize(world_from_object(mesh.facing, triangle.normals * weights * vec3(1.0, mesh.size.y < 0.0 ? -1.0 : 1.0, 1.0)));
    vec4 normal_and_unmasked = read_map(place, 2u, cheap_level(place.level));
#if !PLAIN
    normal = bend_normal(normal, 2.0 * normal_and_unmasked.xyz - 1.0, edges,
                         mat2(triangle.uvs[1] - triangle.uvs[0], triangle.uvs[2] - triangle.uvs[0]));
#endif
    Surface surface = material_surface(linear_from_srgb(colour), linear_from_srgb(emission_and_roughness.rgb), normal,
                                       emission_and_roughness.a);
    vec2 shading = vec2(dot(triangle.occlusions, weights), 1.0 - normal_and_unmasked.a);
    store_surface(tile.pixel, mesh.reference, finished_surface(mesh.reference, surface, shading, point_at(tile.pixel)), drawn_by_mesh);
}
