#include "content/model/vertices.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>

namespace shamble::model {
namespace {

constexpr float crease_cosine = 0.866F;  // 30 degrees

template <typename Value>
std::vector<Value> picked(const std::vector<Value>& values, std::span<const std::uint32_t> chosen,
                          std::size_t each = 1) {
    std::vector<Value> result;
    if (!values.empty()) {
        result.reserve(chosen.size() * each);
        for (const std::size_t index : chosen) {
            result.insert(result.end(), values.begin() + index * each, values.begin() + (index + 1) * each);
        }
    }
    return result;
}

}  // namespace

glm::vec3 unit_or_up(glm::vec3 vector) {
    // In double, since the squares of a tiny model's face normals are below the range of float.
    const double length = glm::length(glm::dvec3(vector));
    return length > 0.0 && std::isfinite(length) ? glm::vec3(glm::dvec3(vector) / length)
                                                 : glm::vec3(0.0F, 0.0F, 1.0F);
}

Mesh with_vertices(const Mesh& mesh, std::span<const std::uint32_t> chosen) {
    Mesh result{.name = mesh.name,
                .node = mesh.node,
                .material = mesh.material,
                .positions = picked(mesh.positions, chosen),
                .normals = picked(mesh.normals, chosen),
                .colours = picked(mesh.colours, chosen),
                .skinned = mesh.skinned,
                .joints = mesh.joints,
                .influences = picked(mesh.influences, chosen, mesh.influences_a_vertex())};
    for (const std::vector<glm::vec2>& set : mesh.uv_sets) {
        result.uv_sets.push_back(picked(set, chosen));
    }
    for (const MorphTarget& target : mesh.morph_targets) {
        result.morph_targets.push_back({picked(target.positions, chosen), picked(target.normals, chosen)});
    }
    return result;
}

void smooth_by_angle(Mesh& mesh) {
    std::vector<std::uint32_t> place_of(mesh.positions.size());
    meshopt_generateVertexRemap(place_of.data(), nullptr, place_of.size(), mesh.positions.data(),
                                place_of.size(), sizeof(glm::vec3));

    /// Faces around one place that lie nearly in one plane.
    struct Fan {
        glm::vec3 normal;
        std::uint32_t first_vertex;
    };
    std::vector<std::vector<Fan>> fans_at(place_of.size());
    std::vector<std::vector<std::uint32_t>> copies_of(place_of.size());
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> smoothed_with;
    std::vector<std::uint32_t> indices;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const glm::vec3 normal = unit_or_up(face_normal(mesh.positions, &mesh.indices[corner / 3 * 3]));
        const std::uint32_t vertex = mesh.indices[corner];
        const auto fresh = static_cast<std::uint32_t>(sources.size());
        std::vector<Fan>& fans = fans_at[place_of[vertex]];
        const auto fan = std::find_if(fans.begin(), fans.end(), [&](const Fan& other) {
            return glm::dot(other.normal, normal) > crease_cosine;
        });
        const std::uint32_t leader =
            (fan == fans.end() ? fans.emplace_back(Fan{normal, fresh}) : *fan).first_vertex;

        std::vector<std::uint32_t>& copies = copies_of[vertex];
        const auto copy = std::find_if(copies.begin(), copies.end(),
                                       [&](std::uint32_t other) { return smoothed_with[other] == leader; });
        indices.push_back(copy == copies.end() ? fresh : *copy);
        if (indices.back() == fresh) {
            copies.push_back(fresh);
            sources.push_back(vertex);
            smoothed_with.push_back(leader);
        }
    }
    mesh.normals.clear();
    mesh = with_vertices(mesh, sources);
    mesh.indices = std::move(indices);
    mesh.smoothed_with = std::move(smoothed_with);
}

std::vector<glm::vec3> smoothed_normals(const Mesh& mesh, std::span<const glm::vec3> positions) {
    std::vector<glm::vec3> normals(positions.size(), glm::vec3(0.0F));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const glm::vec3 normal = face_normal(positions, &mesh.indices[first]);
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            normals[mesh.smoothed_with[mesh.indices[corner]]] += normal;
        }
    }
    for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
        normals[vertex] = normals[mesh.smoothed_with[vertex]];
    }
    return normals;
}

}  // namespace shamble::model
