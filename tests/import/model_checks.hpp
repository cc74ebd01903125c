#pragma once

#include <fmt/format.h>

#include <span>

#include "core/geometry.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/pose.hpp"
#include "tests/import/gltf_builder.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {

inline model::Model loaded_file(std::string_view name, std::string_view bytes) {
    const ScratchFolder folder;
    return model::load_model(folder.write(name, bytes));
}

inline model::Model loaded(const GltfBuilder& file) {
    return loaded_file("model.glb", file.glb());
}

/// In the first clip, or at rest if there is none.
inline model::PosedVertices posed(const model::Model& model, float seconds = 0.0F) {
    const model::Animation clip = model.clips.empty() ? model::Animation() : model.clips[0];
    return model::pose_vertices(model.meshes, model::pose_nodes(model.nodes, clip, seconds));
}

inline Box box_around(std::span<const glm::vec3> points) {
    Box box;
    for (const glm::vec3 point : points) {
        box.include(point);
    }
    return box;
}

/// Of a closed surface; negative if it is inside out.
inline float volume_of(std::span<const glm::vec3> points, std::span<const std::uint32_t> indices) {
    float volume = 0.0F;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        volume += glm::dot(points[indices[first]],
                           glm::cross(points[indices[first + 1]], points[indices[first + 2]]));
    }
    return volume / 6.0F;
}

/// Matches a vector.
inline auto is_near(float x, float y, float z, float tolerance = 1e-3F) {
    return testing::ResultOf(
        [](glm::vec3 vector) {
            return std::vector{vector.x, vector.y, vector.z};
        },
        testing::Pointwise(testing::FloatNear(tolerance), std::vector{x, y, z}));
}

/// A file with one node, "Cube", from 0 to 1 on each axis. Its accessors are position, normal, uv, indices.
inline GltfBuilder unit_cube() {
    GltfBuilder file;
    file.add_mesh(file.add_node("Cube"), box_shape(glm::vec3(0.0F), glm::vec3(1.0F)));
    return file;
}

inline const std::string first_primitive = "/meshes/0/primitives/0/";
inline const std::filesystem::path assimp_models = "/usr/share/assimp/models";

}  // namespace shamble::test
