#pragma once

#include <span>
#include <vector>

#include "content/model/model.hpp"

namespace shamble::model {

/// A vector without a direction becomes +Z.
glm::vec3 unit_or_up(glm::vec3 vector);

/// Twice the triangle's area long.
inline glm::vec3 face_normal(std::span<const glm::vec3> positions, const std::uint32_t* corners) {
    return glm::cross(positions[corners[1]] - positions[corners[0]],
                      positions[corners[2]] - positions[corners[0]]);
}

/// A mesh of the chosen vertices, in that order, without triangles.
Mesh with_vertices(const Mesh& mesh, std::span<const std::uint32_t> chosen);

/// Sets Mesh::smoothed_with in place of normals, splitting vertices where faces meet at a crease.
void smooth_by_angle(Mesh& mesh);

/// The normals that Mesh::smoothed_with gives to these positions, not of unit length.
std::vector<glm::vec3> smoothed_normals(const Mesh& mesh, std::span<const glm::vec3> positions);

}  // namespace shamble::model
