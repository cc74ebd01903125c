#include <assimp/scene.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "content/image.hpp"
#include "impostor_bake/import/assimp_scene.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

std::string embedded_file(const aiTexture& texture) {
    if (texture.mHeight == 0) {
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    Image image(static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight));
    std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                   [](const aiTexel& texel) { return glm::u8vec4(texel.r, texel.g, texel.b, texel.a); });
    return encode_png(image);
}

TextureWrap wrap_of_assimp(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? TextureWrap::clamp
           : mode == aiTextureMapMode_Mirror ? TextureWrap::mirror
                                             : TextureWrap::repeat;
}

/// The first of those kinds that the material has.
TextureUse first_texture(const aiScene& scene, const aiMaterial& material,
                         std::initializer_list<aiTextureType> kinds, std::vector<ImageSource>& images) {
    for (const aiTextureType kind : kinds) {
        aiString path;
        unsigned uv_set = 0;
        std::array<aiTextureMapMode, 3> wraps{};
        if (material.GetTexture(kind, 0, &path, nullptr, &uv_set, nullptr, nullptr, wraps.data()) !=
                aiReturn_SUCCESS ||
            path.length == 0) {
            continue;
        }
        const auto known = std::find_if(images.begin(), images.end(),
                                        [&](const ImageSource& image) { return image.name == path.C_Str(); });
        const auto index = static_cast<int>(known - images.begin());
        if (known == images.end()) {
            const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
            images.push_back({path.C_Str(), embedded == nullptr ? "" : embedded_file(*embedded)});
        }
        return {.image = index,
                .uv_set = static_cast<int>(uv_set),
                .wrap_u = wrap_of_assimp(wraps[0]),
                .wrap_v = wrap_of_assimp(wraps[1])};
    }
    return {};
}

glm::vec3 colour_or(const aiMaterial& material, const char* key, unsigned type, unsigned index,
                    glm::vec3 otherwise) {
    aiColor3D colour;
    return material.Get(key, type, index, colour) == aiReturn_SUCCESS
               ? glm::vec3(colour.r, colour.g, colour.b)
               : otherwise;
}

float roughness_of(const aiMaterial& material) {
    float roughness = 0.0F;
    float shininess = 0.0F;
    material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
    material.Get(AI_MATKEY_SHININESS, shininess);
    if (roughness > 0.0F && roughness < 1.0F) {
        return roughness;
    }
    // The roughness whose highlight is as wide as Blinn and Phong's of this exponent.
    const bool shines = colour_or(material, AI_MATKEY_COLOR_SPECULAR, glm::vec3(0.0F)) != glm::vec3(0.0F);
    return shines ? std::pow(2.0F / (std::max(shininess, 0.0F) + 2.0F), 0.25F) : 1.0F;
}

}  // namespace

Material read_assimp_material(const aiScene& scene, const aiMaterial& source,
                              std::vector<ImageSource>& images) {
    constexpr float smoothest_gloss = 0.3F;  // the roughness of a gloss map's white
    const auto texture = [&](std::initializer_list<aiTextureType> kinds) {
        return first_texture(scene, source, kinds, images);
    };
    // These formats don't say which side shows.
    Material material{
        .colour = {colour_or(source, AI_MATKEY_BASE_COLOR,
                             colour_or(source, AI_MATKEY_COLOR_DIFFUSE, glm::vec3(0.8F))),
                   1.0F},
        .emission = colour_or(source, AI_MATKEY_COLOR_EMISSIVE, glm::vec3(0.0F)),
        .roughness = roughness_of(source),
        .alpha = Alpha::unstated,
        .double_sided = true,
        .colour_texture = texture({aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}),
        .opacity_texture = texture({aiTextureType_OPACITY}),
        .normal_texture = texture({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT}),
        .roughness_texture = texture({aiTextureType_DIFFUSE_ROUGHNESS}),
        .emission_texture = texture({aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE}),
        .name = source.GetName().C_Str()};
    // Some exporters write an opacity of 0 for what is solid.
    float opacity = 1.0F;
    source.Get(AI_MATKEY_OPACITY, opacity);
    if (opacity > 0.0F && opacity < 1.0F && material.opacity_texture.image == none) {
        material.transmission = 1.0F - opacity;
    }
    // In them a texture replaces the number that it is connected to.
    if (material.colour_texture.image != none) {
        material.colour = glm::vec4(1.0F);
    }
    if (material.emission_texture.image != none && material.emission == glm::vec3(0.0F)) {
        material.emission = glm::vec3(1.0F);
    }
    if (material.roughness_texture.image != none) {
        material.roughness = 1.0F;
    } else if (const TextureUse gloss = texture({aiTextureType_SHININESS, aiTextureType_SPECULAR});
               gloss.image != none) {
        // Blender exports its roughness map as shininess.
        const bool is_roughness = lower_case(images[gloss.image].name).find("rough") != std::string::npos;
        material.roughness_texture = gloss;
        material.roughness = is_roughness ? 1.0F : smoothest_gloss;
        material.roughness_source = is_roughness ? RoughnessSource::green : RoughnessSource::grey_gloss;
    }
    return material;
}

}  // namespace shamble::model
