#include "impostor_bake/figure/surfaces.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "impostor_bake/figure/alpha.hpp"
#include "impostor_bake/figure/recolouring.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/figure/textures.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pose.hpp"

namespace shamble::bake {
namespace {

using model::Material;
using model::TextureUse;
using SharedImage = std::shared_ptr<const Image>;

glm::ivec2 size_of(const Image& image) {
    return {image.width, image.height};
}

Map map_of(const TextureUse& use, SharedImage image) {
    return {std::move(image), use.wrap_u, use.wrap_v, use.nearest};
}

/// `base` changed texel by texel with the texels of `other`. A missing base is white.
template <typename Change>
SharedImage combined(const SharedImage& base, const Image& other, const Change& change) {
    Image result = base ? resampled_nearest(*base, glm::max(size_of(*base), size_of(other)))
                        : Image(other.width, other.height, glm::u8vec4(255));
    const Image fitted = resampled_nearest(other, size_of(result));
    for (std::size_t index = 0; index < result.pixels.size(); ++index) {
        change(result.pixels[index], fitted.pixels[index]);
    }
    return std::make_shared<const Image>(std::move(result));
}

/// A specular-glossiness metal has a black diffuse colour, and its own in the specular one.
glm::vec3 with_metal(glm::vec3 diffuse, glm::vec3 specular) {
    constexpr float darkest_metal = 0.15F;
    const float shine = std::max({specular.r, specular.g, specular.b});
    const float dullness = std::max({diffuse.r, diffuse.g, diffuse.b});
    return shine > darkest_metal && dullness < 0.1F * shine ? specular : diffuse;
}

void convert_gloss(const Material& source, FigureMaterial& material) {
    SharedImage& colour = material.maps[colour_map].image;
    SharedImage& roughness = material.maps[roughness_map].image;
    const bool specular_gloss = source.roughness_source == model::RoughnessSource::specular_gloss;
    if (specular_gloss && roughness && colour) {
        colour = combined(colour, *roughness, [&](glm::u8vec4& texel, glm::u8vec4 specular) {
            const glm::vec3 diffuse = linear_from_srgb(texel) * glm::vec3(source.colour);
            texel = {srgb_from_linear(with_metal(diffuse, linear_from_srgb(specular) * source.specular)),
                     texel.a};
        });
        material.colour = {glm::vec3(1.0F), source.colour.a};
    } else if (specular_gloss && !colour) {
        material.colour = {with_metal(source.colour, source.specular), source.colour.a};
    }
    if (roughness && source.roughness_source != model::RoughnessSource::green) {
        const float gloss = 1.0F - source.roughness;
        roughness = combined(nullptr, *roughness, [&](glm::u8vec4& texel, glm::u8vec4 glossy) {
            texel.g =
                byte_of(1.0F - gloss * static_cast<float>(specular_gloss ? glossy.a : glossy.g) / 255.0F);
        });
        material.roughness = 1.0F;
    }
}

/// OBJ and FBX put normal maps and height maps under one name. Only the first kind is mostly blue.
bool holds_normals(const Image& image) {
    const glm::ivec4 mean = resampled(image, glm::ivec2(1), Texels::data).pixels[0];
    return mean.b > 128 && std::abs(mean.r - mean.g) + std::abs(mean.g - mean.b) > 8;
}

/// Moves the opacity and transmission maps into the colour map's alpha. Returns whether there is either.
bool add_opacity(const Material& source, bool has_chosen_colours, TextureLoader& textures,
                 SharedImage& colour) {
    const bool names_colours_again = source.opacity_texture.image == source.colour_texture.image;
    const SharedImage opacity =
        has_chosen_colours && names_colours_again ? nullptr : textures.image(source.opacity_texture.image);
    // Exporters name the colour texture here for its alpha, even when it has none.
    if (opacity && !names_colours_again) {
        const bool in_alpha = alpha_range(*opacity).first < 255;
        colour = combined(colour, *opacity, [&](glm::u8vec4& texel, glm::u8vec4 mask) {
            texel.a = in_alpha ? mask.a : mask.g;
        });
    }
    const SharedImage transmission = textures.image(source.transmission_texture.image);
    if (transmission) {
        colour = combined(colour, *transmission, [&](glm::u8vec4& texel, glm::u8vec4 passed) {
            const float alpha =
                source.alpha == model::Alpha::opaque ? 1.0F : static_cast<float>(texel.a) / 255.0F;
            texel.a = byte_of(alpha * (1.0F - source.transmission * static_cast<float>(passed.r) / 255.0F));
        });
    }
    return opacity || transmission;
}

struct ConvertedMaterial {
    FigureMaterial material;
    AlphaReading alpha = AlphaReading::stated;
};

ConvertedMaterial convert_material(const Material& source, const SharedImage& chosen_colours,
                                   AlphaMode alpha_mode, TextureLoader& textures) {
    FigureMaterial material{
        .maps = {map_of(source.colour_texture,
                        chosen_colours ? chosen_colours : textures.image(source.colour_texture.image)),
                 map_of(source.normal_texture, textures.image(source.normal_texture.image)),
                 map_of(source.roughness_texture, textures.image(source.roughness_texture.image)),
                 map_of(source.emission_texture, textures.image(source.emission_texture.image))},
        .colour = chosen_colours ? glm::vec4(1.0F) : source.colour,
        .emission = source.emission,
        .roughness = std::clamp(source.roughness, 0.0F, 1.0F),
        .normal_scale = source.normal_scale,
        .double_sided = source.double_sided,
        .name = source.name};
    if (source.emission_texture.image != model::none && !material.maps[emission_map].image) {
        material.emission = glm::vec3(0.0F);  // Without its map, all of it would glow.
    }
    if (SharedImage& normals = material.maps[normal_map].image;
        normals && source.alpha == model::Alpha::unstated && !holds_normals(*normals)) {
        normals = nullptr;
    }
    convert_gloss(source, material);
    const bool has_opacity_map =
        add_opacity(source, chosen_colours != nullptr, textures, material.maps[colour_map].image);
    const AlphaReading alpha = read_alpha(source, has_opacity_map, alpha_mode, material);
    return {material, alpha};
}

/// Whether the model is mapped for a texture but has neither one nor colours of its own.
bool lacks_its_texture(const model::Model& model, TextureLoader& textures) {
    bool mapped = false;
    for (const model::Mesh& mesh : model.meshes) {
        const Material& material = model.materials[mesh.material];
        const glm::vec3 colour(material.colour);
        const bool grey =
            std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b}) < 0.02F;
        if (textures.image(material.colour_texture.image) || !grey) {
            return false;
        }
        mapped = mapped ||
                 (!mesh.uv_sets.empty() && std::adjacent_find(mesh.uv_sets[0].begin(), mesh.uv_sets[0].end(),
                                                              std::not_equal_to()) != mesh.uv_sets[0].end());
    }
    return mapped;
}

/// A later choice wins over an earlier one.
std::map<std::string, SharedImage> textures_by_material(const model::Model& model,
                                                        const FigureOptions& options,
                                                        const TextureLoader& textures) {
    std::map<std::string, SharedImage> images;
    for (const std::string& text : options.material_textures) {
        const MaterialChoice choice = material_choice(text);
        require_material(model, choice, "--texture");
        if (choice.image.empty()) {
            throw InputError("--texture {}: it names no image", in_quotes(text));
        }
        const SharedImage image = textures.image_from(choice.image);
        for (const std::string& name : model.material_names()) {
            if (model::name_fits(name, choice.pattern)) {
                images[name] = image;
            }
        }
    }
    return images;
}

void add_vertices(const model::Mesh& mesh, const Material& material, std::vector<FigureVertex>& vertices) {
    const std::array<const TextureUse*, map_slot_count> uses{
        &material.colour_texture, &material.normal_texture, &material.roughness_texture,
        &material.emission_texture};
    for (std::size_t index = 0; index < mesh.positions.size(); ++index) {
        FigureVertex& vertex = vertices.emplace_back();
        vertex.colour = mesh.colours.empty() ? glm::vec4(1.0F) : mesh.colours[index];
        for (std::size_t slot = 0; slot < uses.size() && !mesh.uv_sets.empty(); ++slot) {
            const auto wanted = static_cast<std::size_t>(uses[slot]->uv_set);
            const std::vector<glm::vec2>& set = mesh.uv_sets[wanted < mesh.uv_sets.size() ? wanted : 0];
            vertex.uv[slot] =
                uses[slot]->uv_transform * glm::vec3(set.empty() ? glm::vec2(0.0F) : set[index], 1.0F);
        }
    }
}

}  // namespace

void add_surfaces(const model::Model& model, const model::Animation& standing,
                  const std::filesystem::path& path, const FigureOptions& options, Figure& figure) {
    TextureLoader textures(model, path, figure);
    const SharedImage chosen_colours = !options.texture.empty() ? textures.image_from(options.texture)
                                       : lacks_its_texture(model, textures) ? textures.obvious_image()
                                                                            : nullptr;
    std::map<std::string, SharedImage> chosen_by_name = textures_by_material(model, options, textures);
    std::map<int, ConvertedMaterial> converted;
    for (const model::Mesh& mesh : model.meshes) {
        if (!converted.contains(mesh.material)) {
            const Material& source = model.materials[mesh.material];
            const SharedImage& own = chosen_by_name[source.name];
            converted[mesh.material] =
                convert_material(source, own ? own : chosen_colours, options.alpha, textures);
        }
    }
    // A bottle or a ghost has nothing else to show.
    const bool all_glass = std::ranges::all_of(
        converted, [](const auto& entry) { return entry.second.alpha == AlphaReading::glass; });

    const model::NodePose pose = model::pose_nodes(model.nodes, standing, 0.0F);
    std::map<int, std::uint32_t> places;
    std::map<AlphaReading, std::set<std::string>> guesses;
    for (const model::Mesh& mesh : model.meshes) {
        const AlphaReading alpha = all_glass ? AlphaReading::solid : converted[mesh.material].alpha;
        if (alpha != AlphaReading::stated) {
            guesses[alpha].insert(model.name_of(mesh));
        }
        if (alpha != AlphaReading::glass) {
            if (places.emplace(mesh.material, figure.materials.size()).second) {
                figure.materials.push_back(converted[mesh.material].material);
            }
            figure.parts.push_back({static_cast<std::uint32_t>(figure.indices.size()),
                                    static_cast<std::uint32_t>(mesh.indices.size()), places[mesh.material]});
            for (const std::uint32_t index : model::outward_indices(mesh, pose)) {
                figure.indices.push_back(static_cast<std::uint32_t>(figure.vertices.size()) + index);
            }
        }
        add_vertices(mesh, model.materials[mesh.material], figure.vertices);
    }
    for (const auto& [alpha, meshes] : guesses) {
        figure.findings.push_back(describe_alpha(alpha, {meshes.begin(), meshes.end()}));
    }
    apply_recolouring(model, options, textures, figure);
}

}  // namespace shamble::bake
