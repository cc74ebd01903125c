#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/model.hpp"

namespace tinygltf {
class Model;
struct Primitive;
class Value;
}  // namespace tinygltf

namespace shamble::model {

/// An accessor's elements, whatever their stored type. Floats hold every index within the limits exactly.
struct Numbers {
    std::size_t width = 1;
    std::vector<float> values;
};

/// A parsed glTF or GLB file with checked access to its binary data. tinygltf gets only the JSON: it trusts
/// the offsets in a file, and refuses those that use meshopt. Everything here throws InputError.
class GltfFile {
public:
    GltfFile(std::string_view bytes, const std::filesystem::path& path);
    ~GltfFile();

    const tinygltf::Model& document() const { return *document_; }
    MemoryBudget& budget() { return budget_; }
    std::vector<ImageSource> take_images() { return std::move(images_); }

    /// Adds what the document's own extensions say: a VRM's body parts and front, and a warning for each
    /// extension that isn't known. The model must have its nodes, in the file's order.
    void add_extensions(Model& model) const;

    /// A buffer view's bytes, unpacked.
    std::string_view view(int index);
    Numbers accessor(int index);

private:
    std::string_view buffer_range(int buffer, std::size_t offset, std::size_t length) const;
    std::string unpack_meshopt(const tinygltf::Value& packing);
    Numbers read_accessor(int index);

    std::unique_ptr<tinygltf::Model> document_;
    std::vector<std::string> buffers_;
    std::vector<ImageSource> images_;
    std::map<int, std::string> unpacked_views_;
    std::map<int, std::string> body_parts_;  ///< by node
    bool is_vrm_0_ = false;
    int no_view_ = none;  ///< stands for an accessor's missing buffer view, which tinygltf may insist on
    MemoryBudget budget_;
};

/// The element that another part of the file refers to.
template <typename Item>
const Item& referred(const std::vector<Item>& items, int index, std::string_view kind) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        throw InputError("{} {} does not exist", kind, index);
    }
    return items[index];
}

/// A list of the right length as a vector; any other leaves `vector` as it is.
template <int N>
glm::vec<N, float> vector_from(const std::vector<double>& numbers, glm::vec<N, float> vector) {
    for (int index = 0; index < N && numbers.size() == N; ++index) {
        vector[index] = static_cast<float>(numbers[index]);
    }
    return vector;
}

/// Null if it isn't among them.
const tinygltf::Value& extension(const std::map<std::string, tinygltf::Value>& extensions,
                                 const std::string& name);
/// A member of an extension's object; null if there is none.
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name);
double number_or(const tinygltf::Value& object, const std::string& name, double otherwise);
/// A member that is an index; `none` if it is missing or isn't one.
int index_in(const tinygltf::Value& object, const std::string& name);

/// The attributes of a primitive that Draco compressed, by name, and its triangles as "indices".
std::map<std::string, Numbers> unpack_draco(GltfFile& file, const tinygltf::Primitive& primitive,
                                            const tinygltf::Value& packing);

/// Where EXT_mesh_gpu_instancing puts a node's mesh; empty for a node without it.
std::vector<glm::mat4> read_instances(GltfFile& file, const tinygltf::Value& instancing);
void repeat_mesh(Mesh& mesh, const std::vector<glm::mat4>& instances, MemoryBudget& budget);

std::vector<Material> read_gltf_materials(const tinygltf::Model& document,
                                          const std::vector<ImageSource>& images);

}  // namespace shamble::model
