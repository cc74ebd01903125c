#include "impostor_bake/import/vertices.hpp"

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

std::vector<std::uint32_t> first_alike(const void* keys, std::size_t count, std::size_t key_bytes) {
    std::vector<std::uint32_t> groups(count);
    std::vector<std::uint32_t> firsts(
        meshopt_generateVertexRemap(groups.data(), nullptr, count, keys, count, key_bytes), ~0U);
    for (std::uint32_t index = 0; index < count; ++index) {
        std::uint32_t& first = firsts[groups[index]];
        first = std::min(first, index);
        groups[index] = first;
    }
    return groups;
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

void weld_identical(Mesh& mesh) {
    // Vertices stay in one group for as long as no attribute tells them apart.
    std::vector<std::uint32_t> groups(mesh.positions.size());
    const auto split_by = [&]<typename Value>(const std::vector<Value>& values) {
        if (!values.empty()) {
            const std::vector<std::uint32_t> alike = first_alike(values, values.size() / groups.size());
            std::vector<glm::uvec2> both(groups.size());
            std::transform(groups.begin(), groups.end(), alike.begin(), both.begin(),
                           [](auto group, auto other) { return glm::uvec2(group, other); });
            groups = first_alike(both);
        }
    };
    split_by(mesh.positions);
    split_by(mesh.normals);
    split_by(mesh.colours);
    split_by(mesh.influences);
    std::for_each(mesh.uv_sets.begin(), mesh.uv_sets.end(), split_by);
    for (const MorphTarget& target : mesh.morph_targets) {
        split_by(target.positions);
    }
    std::vector<std::uint32_t> kept;
    std::vector<int> kept_as(groups.size(), none);
    std::vector<std::uint32_t> indices = std::move(mesh.indices);
    for (std::uint32_t& index : indices) {
        int& place = kept_as[groups[index]];
        if (place == none) {
            place = static_cast<int>(kept.size());
            kept.push_back(index);
        }
        index = place;
    }
    mesh = with_vertices(mesh, kept);
    mesh.indices = std::move(indices);
}

void smooth_by_angle(Mesh& mesh) {
    const std::vector<std::uint32_t> place_of = first_alike(mesh.positions);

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
