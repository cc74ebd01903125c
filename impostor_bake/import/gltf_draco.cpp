#include <draco/compression/decode.h>
#include <tiny_gltf.h>

#include "impostor_bake/import/gltf_file.hpp"

namespace shamble::model {

std::map<std::string, Numbers> unpack_draco(GltfFile& file, const tinygltf::Primitive& primitive,
                                            const tinygltf::Value& packing) {
    const std::string_view bytes = file.view(index_in(packing, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        throw InputError("its Draco data is damaged: {}", decoded.status().error_msg());
    }
    const std::unique_ptr<draco::Mesh> mesh = std::move(decoded).value();

    std::map<std::string, Numbers> unpacked;
    file.budget().spend(mesh->num_faces(), 3 * sizeof(float));
    std::vector<float>& indices = unpacked["indices"].values;
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh->face(face)) {
            indices.push_back(static_cast<float>(corner.value()));
        }
    }
    for (const auto& [name, accessor] : primitive.attributes) {
        const int id = index_in(member(packing, "attributes"), name);
        if (id == none) {
            continue;
        }
        draco::PointAttribute* attribute = nullptr;
        if (const int place = mesh->GetAttributeIdByUniqueId(id); place >= 0) {
            attribute = mesh->attribute(place);
        } else {
            throw InputError("its Draco data lacks {}", name);
        }
        attribute->set_normalized(referred(file.document().accessors, accessor, "accessor").normalized);
        Numbers& numbers = unpacked[name];
        numbers.width = attribute->num_components();
        file.budget().spend(mesh->num_points(), numbers.width * sizeof(float));
        numbers.values.resize(mesh->num_points() * numbers.width);
        for (draco::PointIndex point(0); point < mesh->num_points(); ++point) {
            attribute->ConvertValue(attribute->mapped_index(point),
                                    &numbers.values[point.value() * numbers.width]);
        }
    }
    return unpacked;
}

}  // namespace shamble::model
