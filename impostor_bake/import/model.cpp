#include "impostor_bake/import/model.hpp"

#include <set>

namespace shamble::model {

Transform Transform::of(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    Transform transform{.translation = glm::vec3(matrix[3]),
                        .scale = {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])}};
    if (glm::determinant(axes) < 0.0F) {
        transform.scale.x = -transform.scale.x;
    }
    if (glm::all(glm::notEqual(transform.scale, glm::vec3(0.0F)))) {
        for (int axis = 0; axis < 3; ++axis) {
            axes[axis] /= transform.scale[axis];
        }
        transform.rotation = glm::normalize(glm::quat_cast(axes));
    }
    return transform;
}

glm::mat4 Transform::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {glm::vec4(axes[0] * scale.x, 0.0F), glm::vec4(axes[1] * scale.y, 0.0F),
            glm::vec4(axes[2] * scale.z, 0.0F), glm::vec4(translation, 1.0F)};
}

std::vector<std::string> Model::material_names() const {
    std::set<std::string> names;
    for (const Mesh& mesh : meshes) {
        names.insert(materials[mesh.material].name);
    }
    return {names.begin(), names.end()};
}

const std::string& Model::name_of(const Mesh& mesh) const {
    // Editors show the node's name; the mesh's is often a leftover such as "Cube.003".
    return nodes[mesh.node].name.empty() ? mesh.name : nodes[mesh.node].name;
}

std::vector<std::string> Model::mesh_names() const {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Mesh& mesh : meshes) {
        if (seen.insert(name_of(mesh)).second) {
            names.push_back(name_of(mesh));
        }
    }
    return names;
}

std::size_t Model::triangle_count() const {
    std::size_t count = 0;
    for (const Mesh& mesh : meshes) {
        count += mesh.indices.size() / 3;
    }
    return count;
}

std::vector<int> Model::bones() const {
    std::set<int> found;
    for (const Mesh& mesh : meshes) {
        for (const Joint& joint : mesh.joints) {
            if (mesh.skinned) {
                found.insert(joint.node);
            }
        }
    }
    return {found.begin(), found.end()};
}

bool Model::is_within(int node, int ancestor) const {
    while (node > ancestor) {
        node = nodes[node].parent;
    }
    return node == ancestor;
}

}  // namespace shamble::model
