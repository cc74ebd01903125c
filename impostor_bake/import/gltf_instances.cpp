// EXT_mesh_gpu_instancing. The copies become one mesh, so their number is limited only by their vertices.
#include <tiny_gltf.h>

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "impostor_bake/import/gltf_file.hpp"

namespace shamble::model {
namespace {

/// `change(value, copy)` gives a value's place in one copy.
template <typename Value, typename Change>
void repeat_values(std::vector<Value>& values, std::size_t copies, MemoryBudget& budget,
                   const Change& change) {
    budget.spend(copies, values.size() * sizeof(Value));
    std::vector<Value> all;
    all.reserve(copies * values.size());
    for (std::size_t copy = 0; copy < copies && !values.empty(); ++copy) {
        for (const Value& value : values) {
            all.push_back(change(value, copy));
        }
    }
    values = std::move(all);
}

}  // namespace

std::vector<glm::mat4> read_instances(GltfFile& file, const tinygltf::Value& instancing) {
    std::vector<Transform> instances;
    const auto read = [&](const std::string& name, std::size_t width, const auto& store) {
        const int accessor = index_in(member(instancing, "attributes"), name);
        if (accessor == none) {
            return;
        }
        const Numbers numbers = file.accessor(accessor);
        const std::size_t count = numbers.values.size() / numbers.width;
        if (numbers.width != width || (!instances.empty() && instances.size() != count)) {
            throw InputError("its instances' {} has the wrong type or count", name);
        }
        file.budget().spend(count, sizeof(Transform) + sizeof(glm::mat4));
        instances.resize(count);
        for (std::size_t index = 0; index < count; ++index) {
            store(instances[index], &numbers.values[index * width]);
        }
    };
    read("TRANSLATION", 3,
         [](Transform& instance, const float* xyz) { instance.translation = glm::make_vec3(xyz); });
    read("SCALE", 3, [](Transform& instance, const float* xyz) { instance.scale = glm::make_vec3(xyz); });
    read("ROTATION", 4, [](Transform& instance, const float* xyzw) {
        instance.rotation = glm::normalize(glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
    });
    std::vector<glm::mat4> matrices(instances.size());
    std::ranges::transform(instances, matrices.begin(), &Transform::matrix);
    return matrices;
}

void repeat_mesh(Mesh& mesh, const std::vector<glm::mat4>& instances, MemoryBudget& budget) {
    const std::size_t corners = mesh.indices.size();
    const std::size_t vertices = mesh.positions.size();
    if (corners / 3 * instances.size() > most_triangles) {
        throw InputError("its {} instances have {} triangles; the limit is {}", instances.size(),
                         corners / 3 * instances.size(), most_triangles);
    }
    const auto repeat = [&](auto& values, const auto& change) {
        repeat_values(values, instances.size(), budget, change);
    };
    const auto same = [](const auto& value, std::size_t /*copy*/) { return value; };
    const auto turn_normal = [&](glm::vec3 normal, std::size_t copy) {
        return normal * glm::inverse(glm::mat3(instances[copy])) * glm::length(instances[copy][0]);
    };
    repeat(mesh.indices, [&](std::uint32_t index, std::size_t copy) {
        return static_cast<std::uint32_t>(index + copy * vertices);
    });
    repeat(mesh.positions, [&](glm::vec3 point, std::size_t copy) {
        return glm::vec3(instances[copy] * glm::vec4(point, 1.0F));
    });
    repeat(mesh.normals, turn_normal);
    repeat(mesh.colours, same);
    repeat(mesh.influences, same);
    for (std::vector<glm::vec2>& set : mesh.uv_sets) {
        repeat(set, same);
    }
    for (MorphTarget& target : mesh.morph_targets) {
        repeat(target.positions,
               [&](glm::vec3 offset, std::size_t copy) { return glm::mat3(instances[copy]) * offset; });
        repeat(target.normals, turn_normal);
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (glm::determinant(glm::mat3(instances[first / corners])) < 0.0F) {
            std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
        }
    }
}

}  // namespace shamble::model
