#pragma once

#include <span>
#include <vector>

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// A vector without a direction becomes +Z.
glm::vec3 unit_or_up(glm::vec3 vector);

/// Twice the triangle's area long.
inline glm::vec3 face_normal(std::span<const glm::vec3> positions, const std::uint32_t* corners) {
    return glm::cross(positions[corners[1]] - positions[corners[0]],
                      positions[corners[2]] - positions[corners[0]]);
}

/// For each key, of at most 256 bytes, the index of the first that has the same bytes.
std::vector<std::uint32_t> first_alike(const void* keys, std::size_t count, std::size_t key_bytes);

template <typename Value>
std::vector<std::uint32_t> first_alike(const std::vector<Value>& values, std::size_t values_a_key = 1) {
    return first_alike(values.data(), values.size() / values_a_key, values_a_key * sizeof(Value));
}

/// A mesh of the chosen vertices, in that order, without triangles.
Mesh with_vertices(const Mesh& mesh, std::span<const std::uint32_t> chosen);

/// Joins vertices that are the same in every respect, and drops those that no triangle uses.
void weld_identical(Mesh& mesh);

/// Sets Mesh::smoothed_with in place of normals, splitting vertices where faces meet at a crease.
void smooth_by_angle(Mesh& mesh);

/// The normals that Mesh::smoothed_with gives to these positions, not of unit length.
std::vector<glm::vec3> smoothed_normals(const Mesh& mesh, std::span<const glm::vec3> positions);

}  // namespace shamble::model
