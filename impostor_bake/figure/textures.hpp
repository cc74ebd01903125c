#pragma once

#include <map>

#include "impostor_bake/figure/figure.hpp"
#include "impostor_bake/import/model.hpp"
#include "impostor_bake/import/nearby_files.hpp"

namespace shamble::bake {

struct MaterialChoice {
    std::string pattern;  ///< of materials' names, with * and ? as wildcards
    std::filesystem::path image;
};

/// From MATERIAL, MATERIAL=IMAGE or IMAGE, which is for every material.
MaterialChoice material_choice(const std::string& text);

/// Throws an InputError that names `flag` unless the choice fits one of the model's materials.
void require_material(const model::Model& model, const MaterialChoice& choice, std::string_view flag);

/// Finds and decodes a model's images, each once and only when asked.
class TextureLoader {
public:
    /// Findings and warnings go to `figure`.
    TextureLoader(const model::Model& model, const std::filesystem::path& path, Figure& figure);

    /// Null, with a warning, for one that is missing or in a format that isn't read. Throws InputError for
    /// one that is damaged.
    std::shared_ptr<const Image> image(int index);

    std::shared_ptr<const Image> image_from(const std::filesystem::path& file) const;

    /// A file beside the model whose name says that it is the model's colour texture. Null if there is none.
    std::shared_ptr<const Image> obvious_image();

private:
    std::shared_ptr<const Image> find_and_decode(int index);
    std::shared_ptr<const Image> decode(std::string_view bytes, const std::string& name,
                                        bool is_opacity = false) const;

    const model::Model& model_;
    std::filesystem::path path_;
    Figure& figure_;
    model::NearbyFiles nearby_;
    std::map<int, std::shared_ptr<const Image>> decoded_;
    int largest_side_;
};

}  // namespace shamble::bake
