#include <algorithm>

#include "impostor_bake/import/checks.hpp"
#include "impostor_bake/import/finish_model.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::model {
namespace {

template <typename Value>
void require_one_a_vertex(const std::vector<Value>& values, const Mesh& mesh, std::string_view what) {
    if (!values.empty() && values.size() != mesh.positions.size()) {
        throw InputError("it has {} vertices but {} {}", mesh.positions.size(), values.size(), what);
    }
}

void check_vertices(Mesh& mesh) {
    require_finite(mesh.positions, "vertex");
    require_one_a_vertex(mesh.normals, mesh, "normals");
    require_one_a_vertex(mesh.colours, mesh, "colours");
    replace_not_finite(mesh.colours, glm::vec4(1.0F));
    for (std::vector<glm::vec2>& set : mesh.uv_sets) {
        require_one_a_vertex(set, mesh, "texture coordinates");
        replace_not_finite(set, glm::vec2(0.0F));
    }
    for (MorphTarget& target : mesh.morph_targets) {
        require_one_a_vertex(target.positions, mesh, "morph offsets");
        require_one_a_vertex(target.normals, mesh, "morph normals");
        require_finite(target.positions, "the morph offset of vertex");
        replace_not_finite(target.normals, glm::vec3(0.0F));
    }
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.positions.size()) {
            throw InputError("index {} is out of range: it has {} vertices", index, mesh.positions.size());
        }
    }
}

/// Makes every vertex's weights sum to 1. A vertex with none follows the joint that carries the most.
void balance_weights(Mesh& mesh) {
    std::vector<double> load(mesh.joints.size());
    for (Influence& influence : mesh.influences) {
        if (!(influence.weight > 0.0F) || !std::isfinite(influence.weight)) {
            influence = {};
        } else if (influence.joint >= mesh.joints.size()) {
            throw InputError("joint {} is out of range: its skin has {}", influence.joint, load.size());
        }
        load[influence.joint] += influence.weight;
    }
    const auto busiest =
        static_cast<std::uint32_t>(std::max_element(load.begin(), load.end()) - load.begin());
    const std::size_t count = mesh.influences_a_vertex();
    for (std::size_t first = 0; first < mesh.influences.size(); first += count) {
        const std::span own = std::span(mesh.influences).subspan(first, count);
        double sum = 0.0;
        for (const Influence& influence : own) {
            sum += influence.weight;
        }
        if (sum == 0.0) {
            own[0] = {busiest, 1.0F};
            continue;
        }
        for (Influence& influence : own) {
            influence.weight = static_cast<float>(influence.weight / sum);
        }
    }
}

}  // namespace

void finish_mesh(Mesh& mesh, const Model& model) {
    check_vertices(mesh);
    mesh.skinned = !mesh.joints.empty() && !mesh.influences.empty();
    if (!mesh.skinned) {
        mesh.joints = {{.node = mesh.node}};
        mesh.influences.assign(mesh.positions.size(), {0, 1.0F});
    }
    for (const Joint& joint : mesh.joints) {
        require_node(joint.node, model);
        if (first_not_finite(&joint.node_from_mesh, 1)) {
            throw InputError("the bind matrix of node {} is not finite", joint.node);
        }
    }
    balance_weights(mesh);

    replace_not_finite(mesh.normals, glm::vec3(0.0F));
    const bool lacks_normals =
        mesh.normals.empty() || std::any_of(mesh.indices.begin(), mesh.indices.end(), [&](auto index) {
            return mesh.normals[index] == glm::vec3(0.0F);
        });
    if (mesh.smoothed_with.empty()) {
        weld_identical(mesh);
        if (lacks_normals) {
            smooth_by_angle(mesh);
        }
    }
}

}  // namespace shamble::model
