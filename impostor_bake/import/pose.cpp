#include "impostor_bake/import/pose.hpp"

#include <algorithm>
#include <cmath>

#include "impostor_bake/import/vertices.hpp"

namespace shamble::model {
namespace {

glm::quat rotation_at(const float* values) {
    return glm::normalize(glm::quat(values[3], values[0], values[1], values[2]));
}

/// The interpolations of glTF 2.0, appendix C.
std::vector<float> sample_track(const AnimationTrack& track, float seconds) {
    const std::size_t width = track.width();
    const bool cubic = track.interpolation == Interpolation::cubic;
    const auto value_of = [&](std::size_t key) { return &track.values[(cubic ? 3 * key + 1 : key) * width]; };
    const auto next = static_cast<std::size_t>(
        std::upper_bound(track.times.begin(), track.times.end(), seconds) - track.times.begin());
    const float* before = value_of(next == 0 ? 0 : next - 1);
    std::vector<float> value(before, before + width);
    if (next == 0 || next == track.times.size() || track.interpolation == Interpolation::step) {
        return value;
    }
    const float* after = value_of(next);
    const float gap = track.times[next] - track.times[next - 1];
    const float share = (seconds - track.times[next - 1]) / gap;
    if (!cubic && track.property == Property::rotation) {
        const glm::quat rotation = glm::slerp(rotation_at(before), rotation_at(after), share);
        return {rotation.x, rotation.y, rotation.z, rotation.w};
    }
    const float eased = cubic ? share * share * (3.0F - 2.0F * share) : share;
    for (std::size_t index = 0; index < width; ++index) {
        value[index] = glm::mix(before[index], after[index], eased);
        if (cubic) {
            const float leaving = (before + width)[index];
            const float arriving = (after - width)[index];
            value[index] += gap * share * (1.0F - share) * ((1.0F - share) * leaving - share * arriving);
        }
    }
    return value;
}

std::vector<glm::mat4> joint_matrices(const Mesh& mesh, const NodePose& pose) {
    std::vector<glm::mat4> matrices;
    matrices.reserve(mesh.joints.size());
    for (const Joint& joint : mesh.joints) {
        matrices.push_back(pose.model_from_node[joint.node] * joint.node_from_mesh);
    }
    return matrices;
}

glm::mat4 vertex_matrix(const Mesh& mesh, std::span<const glm::mat4> joints, std::size_t vertex) {
    const std::size_t count = mesh.influences_a_vertex();
    glm::mat4 blend(0.0F);
    for (const Influence& influence : std::span(mesh.influences).subspan(vertex * count, count)) {
        if (influence.weight != 0.0F) {
            blend += joints[influence.joint] * influence.weight;
        }
    }
    return blend;
}

void add_offsets(std::span<glm::vec3> values, std::span<const glm::vec3> offsets, float weight) {
    for (std::size_t index = 0; index < std::min(values.size(), offsets.size()); ++index) {
        values[index] += weight * offsets[index];
    }
}

PosedVertices pose_mesh(const Mesh& mesh, const NodePose& pose) {
    PosedVertices posed{mesh.positions, mesh.normals};
    const std::vector<float>& weights = pose.morph_weights[mesh.node];
    for (std::size_t target = 0; target < std::min(weights.size(), mesh.morph_targets.size()); ++target) {
        if (weights[target] != 0.0F) {
            add_offsets(posed.positions, mesh.morph_targets[target].positions, weights[target]);
            add_offsets(posed.normals, mesh.morph_targets[target].normals, weights[target]);
        }
    }
    if (!mesh.smoothed_with.empty()) {
        posed.normals = smoothed_normals(mesh, posed.positions);
    }
    const std::vector<glm::mat4> joints = joint_matrices(mesh, pose);
    for (std::size_t vertex = 0; vertex < posed.positions.size(); ++vertex) {
        const glm::mat4 matrix = vertex_matrix(mesh, joints, vertex);
        posed.positions[vertex] = matrix * glm::vec4(posed.positions[vertex], 1.0F);
        if (!posed.normals.empty()) {
            // The cofactors are the inverse transpose but for a factor, and exist at a scale of zero too.
            const glm::mat3 axes(matrix);
            const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                                      glm::cross(axes[0], axes[1]));
            const float side = glm::dot(axes[0], cofactors[0]) < 0.0F ? -1.0F : 1.0F;
            posed.normals[vertex] = unit_or_up(cofactors * posed.normals[vertex] * side);
        }
    }
    return posed;
}

}  // namespace

glm::mat4 without_scale(glm::mat4 local, glm::vec3 parent_scale) {
    for (int axis = 0; axis < 3; ++axis) {
        local[axis] /= glm::vec4(glm::max(glm::abs(parent_scale), 1e-6F), 1.0F);
    }
    return local;
}

NodePose pose_nodes(std::span<const Node> nodes, const Animation& clip, float seconds) {
    NodePose pose;
    for (const Node& node : nodes) {
        pose.morph_weights.push_back(node.morph_weights);
    }
    std::vector<std::optional<Transform>> moved(nodes.size());
    for (const AnimationTrack& track : clip.tracks) {
        std::vector<float> value = sample_track(track, seconds);
        if (track.property == Property::morph_weights) {
            pose.morph_weights[track.node] = std::move(value);
            continue;
        }
        Transform local = moved[track.node].value_or(nodes[track.node].rest);
        if (track.property == Property::rotation) {
            local.rotation = rotation_at(value.data());
        } else {
            (track.property == Property::scale ? local.scale : local.translation) =
                glm::vec3(value[0], value[1], value[2]);
        }
        moved[track.node] = local;
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        glm::mat4 local = moved[index] ? moved[index]->matrix() : node.matrix.value_or(node.rest.matrix());
        if (node.ignores_parent_scale) {
            local = without_scale(local, moved[node.parent].value_or(nodes[node.parent].rest).scale);
        }
        pose.model_from_node.push_back(node.parent == none ? local
                                                           : pose.model_from_node[node.parent] * local);
    }
    return pose;
}

PosedVertices pose_vertices(std::span<const Mesh> meshes, const NodePose& pose) {
    PosedVertices all;
    for (const Mesh& mesh : meshes) {
        const PosedVertices posed = pose_mesh(mesh, pose);
        all.positions.insert(all.positions.end(), posed.positions.begin(), posed.positions.end());
        all.normals.insert(all.normals.end(), posed.normals.begin(), posed.normals.end());
    }
    return all;
}

std::vector<std::uint32_t> outward_indices(const Mesh& mesh, const NodePose& pose) {
    const std::vector<glm::mat4> joints = joint_matrices(mesh, pose);
    std::vector<std::uint32_t> indices = mesh.indices;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        if (glm::determinant(glm::mat3(vertex_matrix(mesh, joints, indices[first]))) < 0.0F) {
            std::swap(indices[first + 1], indices[first + 2]);
        }
    }
    return indices;
}

}  // namespace shamble::model
