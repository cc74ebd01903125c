#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "content/image.hpp"

/// Small models for tests, in glTF's space: metres, Y up, facing +Z. Link shamble::test_models.
namespace shamble::test {

/// Attributes that are empty are left out of the file.
struct Shape {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<std::uint32_t> indices;
};

/// Each face has its own four vertices and the whole texture.
Shape box_shape(glm::vec3 low, glm::vec3 high);
/// Of radius 1 about the origin, with about 4 * rings * rings triangles.
Shape sphere_shape(int rings);
Shape joined(Shape shape, const Shape& other);

template <typename Value>
std::string bytes_of(const std::vector<Value>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

std::string base64(std::string_view bytes);

/// Writes glTF piece by piece. Each `add` returns the new thing's index. It has no scene, so all of it shows.
class GltfBuilder {
public:
    enum Component { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

    GltfBuilder();

    /// Appends JSON to a top-level list, such as "materials".
    int add(const std::string& list, std::string_view text);
    /// Sets the value at a JSON pointer, such as "/nodes/0/scale". A last part of "-" appends.
    void set(const std::string& pointer, std::string_view text);
    void set(const std::string& pointer, int number) { set(pointer, std::to_string(number)); }

    int add_view(std::string_view bytes);
    /// `type` is "SCALAR", "VEC2" to "VEC4" or "MAT4".
    int add_accessor(std::string_view bytes, std::string_view type, Component component = float32,
                     bool normalized = false);
    int add_node(std::string_view name, int parent = -1, glm::vec3 translation = glm::vec3(0.0F));
    /// Gives a node a mesh of one primitive.
    int add_mesh(int node, const Shape& shape, int material = -1);
    int add_material(glm::vec4 colour, int texture = -1);
    /// An embedded PNG. The image gets the same index if every image is added this way.
    int add_texture(const Image& image);
    /// `path` is "translation", "rotation", "scale" or "weights". A new `clip` name starts a new clip.
    void add_track(std::string_view clip, int node, std::string_view path, const std::vector<float>& times,
                   const std::vector<float>& values, std::string_view interpolation = "LINEAR");

    std::string glb() const;
    /// Its buffer is a data URI, or else the file `buffer_uri`, to be written from buffer().
    std::string gltf(std::string_view buffer_uri = "") const;
    const std::string& buffer() const { return buffer_; }

private:
    nlohmann::json finished() const;

    std::shared_ptr<nlohmann::json> root_;
    std::string buffer_;
};

/// A skinned figure of boxes, 1.7 m tall: a body and two feet, each with 24 vertices, in that order.
struct Biped {
    /// Its nodes.
    enum { armature, hips, left_foot, left_toe, right_foot, right_toe, skin };
    static constexpr float height = 1.7F;

    /// `unit` is the file's units in a metre. Without a body, it is a skeleton for a file of clips.
    explicit Biped(std::string_view bone_prefix = "", float unit = 1.0F, bool with_body = true);

    /// Each cycle lasts a second, and each foot is planted for half of it. Unless it `travels`, it walks on
    /// the spot.
    void add_walk(std::string_view name, float stride, bool travels, int cycles = 1);
    /// Raises the body by `lift` metres and lowers it again.
    void add_bob(std::string_view name, float lift, float seconds = 1.0F);
    /// Falls on its back in a second.
    void add_fall(std::string_view name);

    GltfBuilder file;
    float unit;
};

}  // namespace shamble::test
