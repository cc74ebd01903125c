#include "tests/import/gltf_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace shamble::test {

using nlohmann::json;

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

GltfBuilder::GltfBuilder() : root_(std::make_shared<json>(json::parse(R"({"asset": {"version": "2.0"}})"))) {}

int GltfBuilder::add(const std::string& list, std::string_view text) {
    (*root_)[list].push_back(json::parse(text));
    return static_cast<int>((*root_)[list].size()) - 1;
}

void GltfBuilder::set(const std::string& pointer, std::string_view text) {
    (*root_)[json::json_pointer(pointer)] = json::parse(text);
}

int GltfBuilder::add_view(std::string_view bytes) {
    const int view = add("bufferViews", fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})",
                                                    buffer_.size(), bytes.size()));
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return view;
}

int GltfBuilder::add_accessor(std::string_view bytes, std::string_view type, Component component,
                              bool normalized) {
    const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    const std::size_t size = component <= uint8 ? 1 : component <= uint16 ? 2 : 4;
    return add(
        "accessors",
        fmt::format(
            R"({{"bufferView": {}, "type": "{}", "componentType": {}, "normalized": {}, "count": {}}})",
            add_view(bytes), type, static_cast<int>(component), normalized, bytes.size() / (width * size)));
}

int GltfBuilder::add_node(std::string_view name, int parent, glm::vec3 translation) {
    const int node = add(
        "nodes", json{{"name", name}, {"translation", {translation.x, translation.y, translation.z}}}.dump());
    if (parent >= 0) {
        set(fmt::format("/nodes/{}/children/-", parent), node);
    }
    return node;
}

int GltfBuilder::add_mesh(int node, const Shape& shape, int material) {
    const int mesh = add("meshes", "{}");
    const std::string primitive = fmt::format("/meshes/{}/primitives/0/", mesh);
    set(primitive + "attributes/POSITION", add_accessor(bytes_of(shape.positions), "VEC3"));
    if (!shape.normals.empty()) {
        set(primitive + "attributes/NORMAL", add_accessor(bytes_of(shape.normals), "VEC3"));
    }
    if (!shape.uvs.empty()) {
        set(primitive + "attributes/TEXCOORD_0", add_accessor(bytes_of(shape.uvs), "VEC2"));
    }
    if (!shape.indices.empty()) {
        set(primitive + "indices", add_accessor(bytes_of(shape.indices), "SCALAR", uint32));
    }
    if (material >= 0) {
        set(primitive + "material", material);
    }
    set(fmt::format("/nodes/{}/mesh", node), mesh);
    return mesh;
}

int GltfBuilder::add_material(glm::vec4 colour, int texture) {
    const int material = add("materials", "{}");
    const std::string surface = fmt::format("/materials/{}/pbrMetallicRoughness/", material);
    set(surface + "baseColorFactor", json{colour.r, colour.g, colour.b, colour.a}.dump());
    if (texture >= 0) {
        set(surface + "baseColorTexture/index", texture);
    }
    return material;
}

int GltfBuilder::add_texture(const Image& image) {
    const int source = add("images", fmt::format(R"({{"mimeType": "image/png", "bufferView": {}}})",
                                                 add_view(encode_png(image))));
    return add("textures", fmt::format(R"({{"source": {}}})", source));
}

void GltfBuilder::add_track(std::string_view clip, int node, std::string_view path,
                            const std::vector<float>& times, const std::vector<float>& values,
                            std::string_view interpolation) {
    const int input = add_accessor(bytes_of(times), "SCALAR");
    const int output = add_accessor(bytes_of(values), path == "weights"    ? "SCALAR"
                                                      : path == "rotation" ? "VEC4"
                                                                           : "VEC3");
    json& clips = (*root_)["animations"];
    const auto named = std::find_if(clips.begin(), clips.end(), [&](const json& other) {
        return other["name"].get<std::string>() == clip;
    });
    json& animation = named == clips.end() ? clips.emplace_back(json{{"name", clip}}) : *named;
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    animation["samplers"].push_back({{"input", input}, {"output", output}, {"interpolation", interpolation}});
}

json GltfBuilder::finished() const {
    json root = *root_;
    root["buffers"][0]["byteLength"] = buffer_.size();
    return root;
}

std::string GltfBuilder::glb() const {
    std::string text = finished().dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto number = [](std::size_t value) {
        return bytes_of(std::vector{static_cast<std::uint32_t>(value)});
    };
    return "glTF" + number(2) + number(28 + text.size() + buffer_.size()) + number(text.size()) + "JSON" +
           text + number(buffer_.size()) + std::string("BIN\0", 4) + buffer_;
}

std::string GltfBuilder::gltf(std::string_view buffer_uri) const {
    json root = finished();
    root["buffers"][0]["uri"] = buffer_uri.empty() ? "data:application/octet-stream;base64," + base64(buffer_)
                                                   : std::string(buffer_uri);
    return root.dump();
}

}  // namespace shamble::test
