#include <tiny_gltf.h>

#include <algorithm>
#include <numeric>

#include "impostor_bake/import/gltf_file.hpp"
#include "impostor_bake/import/readers.hpp"

namespace shamble::model {
namespace {

/// Components that the accessor lacks are 1, as a colour's alpha is.
template <int N>
std::vector<glm::vec<N, float>> as_vectors(const Numbers& numbers, std::size_t least_width = N) {
    if (!numbers.values.empty() && (numbers.width < least_width || numbers.width > N)) {
        throw InputError("an attribute has {} components where {} are needed", numbers.width, N);
    }
    std::vector<glm::vec<N, float>> vectors(numbers.values.size() / numbers.width, glm::vec<N, float>(1.0F));
    for (std::size_t index = 0; index < numbers.values.size(); ++index) {
        vectors[index / numbers.width][index % numbers.width] = numbers.values[index];
    }
    return vectors;
}

/// What is no index becomes one that is out of every range.
std::uint32_t as_index(float number) {
    return number >= 0.0F && number < 4e9F ? static_cast<std::uint32_t>(number) : ~0U;
}

std::vector<std::uint32_t> as_triangles(std::vector<std::uint32_t> corners, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> indices;
    for (std::size_t first = 0; first + 2 < corners.size(); ++first) {
        const std::size_t odd = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? first % 2 : 0;
        indices.insert(indices.end(), {corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first],
                                       corners[first + 1 + odd], corners[first + 2 - odd]});
    }
    return indices;
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, const tinygltf::Primitive& primitive)
        : file_(file), primitive_(primitive) {
        const auto packing = primitive.extensions.find("KHR_draco_mesh_compression");
        if (packing != primitive.extensions.end()) {
            unpacked_ = unpack_draco(file, primitive, packing->second);
        }
    }

    Mesh read(bool skinned) {
        Mesh mesh{.material = primitive_.material,
                  .positions = as_vectors<3>(attribute("POSITION")),
                  .normals = as_vectors<3>(attribute("NORMAL")),
                  .colours = as_vectors<4>(attribute("COLOR_0"), 3)};
        mesh.indices = triangles(mesh.positions.size());
        while (mesh.uv_sets.size() < most_uv_sets && has(fmt::format("TEXCOORD_{}", mesh.uv_sets.size()))) {
            mesh.uv_sets.push_back(as_vectors<2>(attribute(fmt::format("TEXCOORD_{}", mesh.uv_sets.size()))));
        }
        for (const std::map<std::string, int>& target : primitive_.targets) {
            mesh.morph_targets.push_back(
                {as_vectors<3>(stored(target, "POSITION")), as_vectors<3>(stored(target, "NORMAL"))});
        }
        if (skinned) {
            mesh.influences = influences(mesh.positions.size());
        }
        return mesh;
    }

private:
    bool has(const std::string& name) const { return primitive_.attributes.contains(name); }

    Numbers stored(const std::map<std::string, int>& accessors, const std::string& name) {
        return accessors.contains(name) ? file_.accessor(accessors.at(name)) : Numbers();
    }

    Numbers attribute(const std::string& name) {
        return unpacked_.contains(name) ? std::move(unpacked_[name]) : stored(primitive_.attributes, name);
    }

    std::vector<std::uint32_t> triangles(std::size_t vertex_count) {
        std::vector<std::uint32_t> corners(vertex_count);
        std::iota(corners.begin(), corners.end(), 0);
        const bool draco = !unpacked_.empty();
        if (draco || primitive_.indices != none) {
            const Numbers numbers = draco ? attribute("indices") : file_.accessor(primitive_.indices);
            corners.resize(numbers.values.size());
            std::transform(numbers.values.begin(), numbers.values.end(), corners.begin(), as_index);
        }
        file_.budget().spend(corners.size(), 3 * sizeof(std::uint32_t));
        return as_triangles(std::move(corners), draco ? TINYGLTF_MODE_TRIANGLES : primitive_.mode);
    }

    std::vector<Influence> influences(std::size_t vertex_count) {
        std::size_t sets = 0;
        while (4 * sets < most_influences && has(fmt::format("JOINTS_{}", sets))) {
            ++sets;
        }
        file_.budget().spend(vertex_count, 4 * sets * sizeof(Influence));
        std::vector<Influence> all(vertex_count * 4 * sets);
        for (std::size_t set = 0; set < sets; ++set) {
            const auto joints = as_vectors<4>(attribute(fmt::format("JOINTS_{}", set)));
            const auto weights = as_vectors<4>(attribute(fmt::format("WEIGHTS_{}", set)));
            if (joints.size() != vertex_count || weights.size() != vertex_count) {
                throw InputError("it has {} vertices but joints for {} and weights for {}", vertex_count,
                                 joints.size(), weights.size());
            }
            for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
                for (int slot = 0; slot < 4; ++slot) {
                    all[(vertex * sets + set) * 4 + slot] = {as_index(joints[vertex][slot]),
                                                             weights[vertex][slot]};
                }
            }
        }
        return all;
    }

    GltfFile& file_;
    const tinygltf::Primitive& primitive_;
    std::map<std::string, Numbers> unpacked_;
};

std::vector<Joint> read_gltf_skin(GltfFile& file, int index) {
    const tinygltf::Skin& skin = referred(file.document().skins, index, "skin");
    const bool bound = skin.inverseBindMatrices != none;
    const Numbers matrices = bound ? file.accessor(skin.inverseBindMatrices) : Numbers();
    if (bound && matrices.values.size() < 16 * skin.joints.size()) {
        throw InputError("skin {} has fewer bind matrices than its {} joints", index, skin.joints.size());
    }
    std::vector<Joint> joints;
    for (const int node : skin.joints) {
        Joint joint{.node = node};
        if (bound) {
            std::copy_n(&matrices.values[16 * joints.size()], 16, &joint.node_from_mesh[0][0]);
        }
        joints.push_back(joint);
    }
    return joints;
}

std::vector<Node> read_gltf_nodes(const tinygltf::Model& document) {
    std::vector<Node> nodes(document.nodes.size());
    for (int index = 0; index < static_cast<int>(nodes.size()); ++index) {
        const tinygltf::Node& source = document.nodes[index];
        Node& node = nodes[index];
        node.name = source.name;
        const glm::vec4 turn = vector_from(source.rotation, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F));
        node.rest = {vector_from(source.translation, glm::vec3(0.0F)),
                     glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z)),
                     vector_from(source.scale, glm::vec3(1.0F))};
        if (source.matrix.size() == 16) {
            glm::mat4 matrix;
            std::copy(source.matrix.begin(), source.matrix.end(), &matrix[0][0]);
            node.matrix = matrix;
            node.rest = Transform::of(matrix);
        }
        const tinygltf::Value& visible =
            member(extension(source.extensions, "KHR_node_visibility"), "visible");
        node.hidden = visible.IsBool() && !visible.Get<bool>();
        const tinygltf::Value& coarser = member(extension(source.extensions, "MSFT_lod"), "ids");
        for (int level = 0; level < static_cast<int>(coarser.ArrayLen()); ++level) {
            const int other = coarser.Get(level).GetNumberAsInt();
            referred(nodes, other, "node");
            node.detail_level = 0;
            nodes[other].detail_level = level + 1;
        }
        for (const int child : source.children) {
            if (referred(nodes, child, "node").parent != none) {
                throw InputError("node {} has two parents: the nodes form a cycle, or share a child", child);
            }
            nodes[child].parent = index;
        }
    }
    return nodes;
}

/// The nodes of the file's scene, or all of them if it has none.
std::vector<bool> shown_nodes(const tinygltf::Model& document) {
    std::vector<bool> shown(document.nodes.size(), document.scenes.empty());
    if (document.scenes.empty()) {
        return shown;
    }
    std::vector<int> waiting = referred(document.scenes, std::max(document.defaultScene, 0), "scene").nodes;
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = referred(document.nodes, index, "node");
        if (!shown[index]) {
            shown[index] = true;
            waiting.insert(waiting.end(), node.children.begin(), node.children.end());
        }
    }
    return shown;
}

void add_gltf_meshes(GltfFile& file, int node, Model& model) {
    const tinygltf::Node& holder = file.document().nodes[node];
    const tinygltf::Mesh& source = referred(file.document().meshes, holder.mesh, "mesh");
    const std::vector<double>& weights = holder.weights.empty() ? source.weights : holder.weights;
    model.nodes[node].morph_weights.assign(weights.begin(), weights.end());
    const std::vector<Joint> joints =
        holder.skin == none ? std::vector<Joint>() : read_gltf_skin(file, holder.skin);
    const std::vector<glm::mat4> instances = reading(fmt::format("node {}", node), [&] {
        return read_instances(file, extension(holder.extensions, "EXT_mesh_gpu_instancing"));
    });
    for (const tinygltf::Primitive& primitive : source.primitives) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
            !primitive.attributes.contains("POSITION")) {
            continue;  // Points and lines have no surface to bake.
        }
        file.budget().spend(1, sizeof(Mesh) + source.name.size() + joints.size() * sizeof(Joint));
        Mesh& mesh = model.meshes.emplace_back(reading(fmt::format("mesh {}", holder.mesh), [&] {
            Mesh read = PrimitiveReader(file, primitive).read(!joints.empty());
            if (!instances.empty()) {
                repeat_mesh(read, instances, file.budget());
            }
            return read;
        }));
        mesh.name = source.name.empty() ? fmt::format("mesh{}", holder.mesh) : source.name;
        mesh.node = node;
        mesh.joints = joints;
    }
}

Animation read_gltf_animation(GltfFile& file, const tinygltf::Animation& source) {
    static const std::map<std::string, Property> properties{{"translation", Property::translation},
                                                            {"rotation", Property::rotation},
                                                            {"scale", Property::scale},
                                                            {"weights", Property::morph_weights}};
    Animation clip{.name = source.name};
    for (const tinygltf::AnimationChannel& channel : source.channels) {
        if (channel.target_node == none || !properties.contains(channel.target_path)) {
            continue;
        }
        const tinygltf::AnimationSampler& sampler = referred(source.samplers, channel.sampler, "sampler");
        clip.tracks.push_back({.node = channel.target_node,
                               .property = properties.at(channel.target_path),
                               .interpolation = sampler.interpolation == "STEP" ? Interpolation::step
                                                : sampler.interpolation == "CUBICSPLINE"
                                                    ? Interpolation::cubic
                                                    : Interpolation::linear,
                               .times = file.accessor(sampler.input).values,
                               .values = file.accessor(sampler.output).values});
    }
    return clip;
}

}  // namespace

Model read_gltf(std::string_view bytes, const std::filesystem::path& path) {
    GltfFile file(bytes, path);
    const tinygltf::Model& document = file.document();
    Model model{.format = "glTF", .nodes = read_gltf_nodes(document), .images = file.take_images()};
    file.add_extensions(model);
    model.materials = read_gltf_materials(document, model.images);
    const std::vector<bool> shown = shown_nodes(document);
    for (int node = 0; node < static_cast<int>(shown.size()); ++node) {
        if (shown[node] && document.nodes[node].mesh != none) {
            add_gltf_meshes(file, node, model);
        }
    }
    for (const tinygltf::Animation& source : document.animations) {
        model.clips.push_back(reading(fmt::format("animation {}", model.clips.size()),
                                      [&] { return read_gltf_animation(file, source); }));
    }
    return model;
}

}  // namespace shamble::model
