#include "impostor_bake/import/model_bytes.hpp"

#include <tuple>

#include "impostor_bake/import/bytes.hpp"

namespace shamble::model {
namespace {

// Binding every member by name makes a new member a compile error here.
auto members_of(Node& node) {
    auto& [name, parent, rest, matrix, morph_weights, body_part, detail_level, hidden, ignores_parent_scale] =
        node;
    return std::tie(name, parent, rest, matrix, morph_weights, body_part, detail_level, hidden,
                    ignores_parent_scale);
}

auto members_of(MorphTarget& target) {
    auto& [positions, normals] = target;
    return std::tie(positions, normals);
}

auto members_of(Mesh& mesh) {
    auto& [name, node, material, indices, positions, normals, smoothed_with, uv_sets, colours, morph_targets,
           skinned, joints, influences] = mesh;
    return std::tie(name, node, material, indices, positions, normals, smoothed_with, uv_sets, colours,
                    morph_targets, skinned, joints, influences);
}

auto members_of(Material& material) {
    auto& [colour, emission, specular, roughness, normal_scale, transmission, alpha, alpha_cutoff,
           double_sided, roughness_source, colours, opacities, transmissions, normals, roughnesses, emissions,
           name] = material;
    return std::tie(colour, emission, specular, roughness, normal_scale, transmission, alpha, alpha_cutoff,
                    double_sided, roughness_source, colours, opacities, transmissions, normals, roughnesses,
                    emissions, name);
}

auto members_of(ImageSource& image) {
    auto& [name, bytes] = image;
    return std::tie(name, bytes);
}

auto members_of(AnimationTrack& track) {
    auto& [node, property, interpolation, times, values] = track;
    return std::tie(node, property, interpolation, times, values);
}

auto members_of(Animation& clip) {
    auto& [name, seconds, tracks] = clip;
    return std::tie(name, seconds, tracks);
}

auto members_of(Model& model) {
    auto& [format, conventions, nodes, meshes, materials, images, clips, warnings] = model;
    return std::tie(format, conventions, nodes, meshes, materials, images, clips, warnings);
}

/// Walks a value in a fixed order. `copy(address, size)` either writes those bytes out or fills them in.
template <typename Value, typename Copy>
void transfer(Value& value, Copy& copy) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        copy(&value, sizeof(Value));
    } else if constexpr (requires { value.resize(0); }) {
        std::size_t size = value.size();
        transfer(size, copy);
        value.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            copy(value.data(), size * sizeof(typename Value::value_type));
        } else {
            for (auto& element : value) {
                transfer(element, copy);
            }
        }
    } else {
        std::apply([&](auto&... members) { (transfer(members, copy), ...); }, members_of(value));
    }
}

}  // namespace

std::string pack_model(Model model) {
    std::string bytes;
    auto write = [&](const void* address, std::size_t size) {
        bytes.append(static_cast<const char*>(address), size);
    };
    transfer(model, write);
    return bytes;
}

Model unpack_model(std::string_view bytes) {
    auto read = [&](void* address, std::size_t size) {
        bytes.remove_prefix(bytes_at(bytes, 0, size).copy(static_cast<char*>(address), size));
    };
    Model model;
    transfer(model, read);
    return model;
}

}  // namespace shamble::model
