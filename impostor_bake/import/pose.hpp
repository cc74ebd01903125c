#pragma once

#include <span>
#include <vector>

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// Every node at one moment.
struct NodePose {
    std::vector<glm::mat4> model_from_node;
    std::vector<std::vector<float>> morph_weights;
};

/// A node's transform with its parent's scale taken out of its axes, though not out of its position.
glm::mat4 without_scale(glm::mat4 local, glm::vec3 parent_scale);

/// Before a track's first key and after its last, that key holds.
NodePose pose_nodes(std::span<const Node> nodes, const Animation& clip, float seconds);

/// The vertices of all the meshes, one mesh after another, in the model's space.
struct PosedVertices {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;  ///< of unit length; empty for meshes without triangles
};

PosedVertices pose_vertices(std::span<const Mesh> meshes, const NodePose& pose);

/// A mesh's triangles, anticlockwise from outside even where the pose mirrors them.
std::vector<std::uint32_t> outward_indices(const Mesh& mesh, const NodePose& pose);

}  // namespace shamble::model
