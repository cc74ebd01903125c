#include "impostor_bake/figure/textures.hpp"

#include <algorithm>

#include "impostor_bake/figure/alpha.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/pcx.hpp"
#include "impostor_bake/import/webp.hpp"

namespace shamble::bake {
namespace {

namespace fs = std::filesystem;

constexpr int largest_kept_side = 2048;  ///< pixels; four times the largest atlas cell
constexpr std::size_t most_kept_bytes = 512 * mebibyte;

/// Formats that artists use and that have no decoder here.
bool is_foreign_image(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::array signatures{"DDS "sv, "\xABKTX"sv, "II*\0"sv, "MM\0*"sv, "v/1\x01"sv};
    return std::any_of(signatures.begin(), signatures.end(),
                       [&](auto start) { return bytes.starts_with(start); });
}

/// 0 for a file that is probably something else.
int texture_likelihood(const fs::path& file, const fs::path& model_path, std::string_view format) {
    const std::vector<std::string> words = model::words_of(file.stem().string());
    if (!model::is_image_file(file) ||
        model::has_word(
            words, {"normal*", "nrm",       "n",      "rough*", "metal*", "spec*",    "gloss*",  "emiss*",
                    "ao",      "occlusion", "height", "bump",   "mask",   "opacity",  "preview", "screenshot",
                    "thumb*",  "render*",   "sample", "icon",   "i",      "reference"})) {
        return 0;
    }
    const bool says_texture = model::has_word(words, {"tex", "texture*", "diffuse", "albedo", "basecolor",
                                                      "color*", "colour*", "skin", "atlas", "palette"});
    const bool namesake =
        lower_case(file.stem().string()).starts_with(lower_case(model_path.stem().string()));
    // A glTF file says all there is to say of its materials, and "model.png" is often a picture of it.
    if (format == "glTF") {
        return says_texture && namesake ? 1 : 0;
    }
    // An MD2 is never without a skin, and its name seldom says anything.
    return (namesake ? 4 : 0) + (says_texture ? 2 : 0) + (format == "MD2" ? 1 : 0);
}

}  // namespace

MaterialChoice material_choice(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (std::error_code ignored; fs::is_regular_file(text, ignored)) {
        return {"*", text};
    }
    return {text.substr(0, equals), equals == std::string::npos ? "" : text.substr(equals + 1)};
}

void require_material(const model::Model& model, const MaterialChoice& choice, std::string_view flag) {
    const std::vector<std::string> names = model.material_names();
    if (std::ranges::none_of(
            names, [&](const std::string& name) { return model::name_fits(name, choice.pattern); })) {
        throw InputError("{}: there is no material or file {}; its materials are {}", flag,
                         in_quotes(choice.pattern), model::listed(names));
    }
}

TextureLoader::TextureLoader(const model::Model& model, const fs::path& path, Figure& figure)
    : model_(model), path_(path), figure_(figure), nearby_(path), largest_side_(largest_kept_side) {
    // A material may need two images of its own, made from those that it names.
    const std::size_t count = model.images.size() + (model.images.empty() ? 0 : 2 * model.materials.size());
    while (largest_side_ > 4 &&
           count * largest_side_ * largest_side_ * sizeof(glm::u8vec4) > most_kept_bytes) {
        largest_side_ /= 2;
    }
}

std::shared_ptr<const Image> TextureLoader::decode(std::string_view bytes, const std::string& name,
                                                   bool is_opacity) const {
    Image image = model::is_pcx(bytes)    ? model::reading(name, [&] { return model::decode_pcx(bytes); })
                  : model::is_webp(bytes) ? model::reading(name, [&] { return model::decode_webp(bytes); })
                                          : decode_image(bytes, name);
    const glm::ivec2 size(image.width, image.height);
    if (const glm::ivec2 kept = glm::min(size, largest_side_); kept != size) {
        const bool may_cut = is_opacity || alpha_range(image).first < 255;
        image = may_cut ? resampled_sparsely(image, kept) : resampled(image, kept, Texels::data);
    }
    return std::make_shared<const Image>(std::move(image));
}

std::shared_ptr<const Image> TextureLoader::image_from(const fs::path& file) const {
    return decode(read_file(file, model::most_file_bytes), file.string());
}

std::shared_ptr<const Image> TextureLoader::find_and_decode(int index) {
    const model::ImageSource& source = model_.images[index];
    std::string name = model::printable(source.name);
    std::string bytes = source.bytes;
    if (bytes.empty()) {
        const std::optional<fs::path> file = nearby_.find_image(source.name);
        if (!file) {
            figure_.warnings.push_back(
                fmt::format("the texture {} was not found; put it beside the model, or give the colours with "
                            "--texture IMAGE",
                            name));
            return nullptr;
        }
        name = file->string();
        bytes = read_file(*file, model::most_file_bytes);
    }
    if (is_foreign_image(bytes)) {
        figure_.warnings.push_back(
            fmt::format("the texture {} is in a format that is not read; save it as a PNG of the same name, "
                        "or use --texture IMAGE",
                        name));
        return nullptr;
    }
    return decode(bytes, name, std::ranges::any_of(model_.materials, [&](const model::Material& material) {
                      return material.opacity_texture.image == index;
                  }));
}

std::shared_ptr<const Image> TextureLoader::image(int index) {
    if (index == model::none) {
        return nullptr;
    }
    if (!decoded_.contains(index)) {
        decoded_[index] = find_and_decode(index);
    }
    return decoded_[index];
}

std::shared_ptr<const Image> TextureLoader::obvious_image() {
    std::vector<fs::path> best;
    int best_likelihood = 1;
    for (const fs::path& file : nearby_.beside("tex")) {
        const int likelihood = texture_likelihood(file, path_, model_.format);
        if (likelihood > best_likelihood) {
            best.clear();
            best_likelihood = likelihood;
        }
        if (likelihood == best_likelihood) {
            best.push_back(file);
        }
    }
    // Among several that don't bear the model's name, none is obvious.
    if (best.empty() || (best.size() > 1 && best_likelihood < 4 && model_.format != "MD2")) {
        return nullptr;
    }
    try {
        std::shared_ptr<const Image> image = image_from(best.front());
        figure_.findings.push_back(
            fmt::format("the model has no texture of its own, so {} beside it is used (--texture)",
                        model::printable(best.front().filename().string())));
        return image;
    } catch (const InputError& error) {
        // The model never asked for this file, so the bake goes on.
        figure_.warnings.push_back(
            fmt::format("{}; if that is the model's texture, save it again", error.what()));
        return nullptr;
    }
}

}  // namespace shamble::bake
