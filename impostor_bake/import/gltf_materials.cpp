#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>

#include "impostor_bake/import/gltf_file.hpp"

namespace shamble::model {
namespace {

using tinygltf::Value;

template <int N>
glm::vec<N, float> vector_or(const Value& object, const std::string& name, glm::vec<N, float> vector) {
    const Value& list = member(object, name);
    for (int index = 0; index < N && list.ArrayLen() == N; ++index) {
        vector[index] = static_cast<float>(list.Get(index).GetNumberAsDouble());
    }
    return vector;
}

TextureWrap wrap_of_gltf(int mode) {
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? TextureWrap::clamp
           : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror
                                                           : TextureWrap::repeat;
}

class GltfMaterialReader {
public:
    GltfMaterialReader(const tinygltf::Model& document, const std::vector<ImageSource>& images)
        : document_(document), images_(images) {}

    Material read(const tinygltf::Material& source) const {
        const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
        const double glow = number_or(extension(source.extensions, "KHR_materials_emissive_strength"),
                                      "emissiveStrength", 1.0);
        Material material{
            .colour = vector_from(surface.baseColorFactor, glm::vec4(1.0F)),
            .emission = vector_from(source.emissiveFactor, glm::vec3(0.0F)) * static_cast<float>(glow),
            .roughness = static_cast<float>(surface.roughnessFactor),
            .normal_scale = static_cast<float>(source.normalTexture.scale),
            .alpha = source.alphaMode == "MASK"    ? Alpha::mask
                     : source.alphaMode == "BLEND" ? Alpha::blend
                                                   : Alpha::opaque,
            .alpha_cutoff = static_cast<float>(source.alphaCutoff),
            .double_sided = source.doubleSided,
            .colour_texture = core_texture(surface.baseColorTexture),
            .normal_texture = core_texture(source.normalTexture),
            .roughness_texture = core_texture(surface.metallicRoughnessTexture),
            .emission_texture = core_texture(source.emissiveTexture)};
        if (const Value& glossy = extension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
            glossy.IsObject()) {
            material.colour = vector_or(glossy, "diffuseFactor", glm::vec4(1.0F));
            material.specular = vector_or(glossy, "specularFactor", glm::vec3(1.0F));
            material.roughness = 1.0F - static_cast<float>(number_or(glossy, "glossinessFactor", 1.0));
            material.roughness_source = RoughnessSource::specular_gloss;
            material.colour_texture = extension_texture(member(glossy, "diffuseTexture"));
            material.roughness_texture = extension_texture(member(glossy, "specularGlossinessTexture"));
        }
        const Value& glass = extension(source.extensions, "KHR_materials_transmission");
        material.transmission =
            static_cast<float>(std::clamp(number_or(glass, "transmissionFactor", 0.0), 0.0, 1.0));
        material.transmission_texture = extension_texture(member(glass, "transmissionTexture"));
        if (source.extensions.contains("KHR_materials_unlit")) {
            // Matte, not glowing: a character has to sit in the scene's light.
            return {.colour = material.colour,
                    .alpha = material.alpha,
                    .alpha_cutoff = material.alpha_cutoff,
                    .double_sided = material.double_sided,
                    .colour_texture = material.colour_texture};
        }
        return material;
    }

private:
    template <typename Info>
    TextureUse core_texture(const Info& info) const {
        return texture(info.index, info.texCoord, extension(info.extensions, "KHR_texture_transform"));
    }

    TextureUse extension_texture(const Value& info) const {
        return texture(index_in(info, "index"), index_in(info, "texCoord"),
                       member(member(info, "extensions"), "KHR_texture_transform"));
    }

    TextureUse texture(int index, int uv_set, const Value& transform) const {
        if (index == none) {
            return {};
        }
        const tinygltf::Texture& source = referred(document_.textures, index, "texture");
        TextureUse use{
            .image = source.source,
            .uv_set = std::max(transform.Has("texCoord") ? index_in(transform, "texCoord") : uv_set, 0)};
        for (const auto& [name, other_format] : source.extensions) {
            use.image = use.image == none ? index_in(other_format, "source") : use.image;
        }
        if (use.image != none) {
            referred(images_, use.image, "image");
        }
        if (source.sampler != none) {
            const tinygltf::Sampler& sampler = referred(document_.samplers, source.sampler, "sampler");
            use.wrap_u = wrap_of_gltf(sampler.wrapS);
            use.wrap_v = wrap_of_gltf(sampler.wrapT);
            use.nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
        }
        const auto angle = static_cast<float>(number_or(transform, "rotation", 0.0));
        const glm::vec2 scale = vector_or(transform, "scale", glm::vec2(1.0F));
        use.uv_transform = {glm::vec3(std::cos(angle), -std::sin(angle), 0.0F) * scale.x,
                            glm::vec3(std::sin(angle), std::cos(angle), 0.0F) * scale.y,
                            glm::vec3(vector_or(transform, "offset", glm::vec2(0.0F)), 1.0F)};
        return use;
    }

    const tinygltf::Model& document_;
    const std::vector<ImageSource>& images_;
};

}  // namespace

std::vector<Material> read_gltf_materials(const tinygltf::Model& document,
                                          const std::vector<ImageSource>& images) {
    const GltfMaterialReader reader(document, images);
    std::vector<Material> materials;
    materials.reserve(document.materials.size());
    for (const tinygltf::Material& source : document.materials) {
        materials.push_back(
            reading(fmt::format("material {}", materials.size()), [&] { return reader.read(source); }));
        materials.back().name = source.name;
    }
    return materials;
}

}  // namespace shamble::model
