#include "impostor_bake/figure/recipe.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/paths.hpp"
#include "impostor_bake/figure/textures.hpp"

namespace shamble::bake {
namespace {

constexpr int recipe_version = 1;

template <typename Choice>
Choice choice_named(const std::array<std::string_view, 3>& names, const std::string& name) {
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError("the character was baked by a newer version of Shamble; bake it again");
    }
    return static_cast<Choice>(found - names.begin());
}

std::vector<std::string> stored_choices(const std::vector<std::string>& choices,
                                        const std::filesystem::path& model) {
    std::vector<std::string> stored;
    for (const std::string& text : choices) {
        const MaterialChoice choice = material_choice(text);
        stored.push_back(choice.image.empty() ? text
                                              : choice.pattern + "=" + path_in_recipe(model, choice.image));
    }
    return stored;
}

}  // namespace

std::string path_in_recipe(const std::filesystem::path& model, const std::filesystem::path& file) {
    const std::filesystem::path way = relative_path(file, model.parent_path());
    return way.empty() ? absolute_path(file).string() : "./" + way.generic_string();
}

std::string recipe_of(const FigureOptions& options, const RoleClips& roles,
                      const glm::mat4& figure_from_model, const std::filesystem::path& model) {
    std::vector<std::string> extra_clips;
    std::ranges::transform(roles.extras, std::back_inserter(extra_clips), &ExtraClip::choice);
    const float* matrix = glm::value_ptr(figure_from_model);
    nlohmann::json recipe{{"version", recipe_version},
                          {"model", model.filename().string()},
                          {"clips", roles.recipe_clips},
                          {"extra_clips", extra_clips},
                          {"frames", options.frames},
                          {"textures", stored_choices(options.material_textures, model)},
                          {"recolour", stored_choices(options.recoloured, model)},
                          {"no_occlusion", !options.has_occlusion},
                          {"up", options.up},
                          {"forward", options.forward},
                          {"hide", options.hidden},
                          {"only", options.only},
                          {"show", options.shown},
                          {"alpha", alpha_mode_names[static_cast<std::size_t>(options.alpha)]},
                          {"kind", figure_kind_names[static_cast<std::size_t>(options.kind)]},
                          {"object_from_model", std::vector(matrix, matrix + 16)}};
    if (options.height) {
        recipe["height"] = *options.height;
    }
    if (options.keeps_origin) {
        recipe["keep_origin"] = true;
    }
    if (!options.texture.empty()) {
        const std::string texture = path_in_recipe(model, options.texture);
        recipe["texture"] = texture.substr(texture.starts_with("./") ? 2 : 0);
    }
    return recipe.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

FigureOptions options_from_recipe(std::string_view recipe, const std::filesystem::path& model) try {
    const auto shallow = [](int depth, auto /*event*/, const auto& /*value*/) { return depth < 4; };
    const nlohmann::json stored = nlohmann::json::parse(recipe, shallow);
    if (stored.at("version") != recipe_version) {
        throw InputError("the character was baked by a newer version of Shamble; bake it again");
    }
    FigureOptions options{.clips = stored.at("clips"),
                          .up = stored.at("up"),
                          .forward = stored.at("forward"),
                          .hidden = stored.at("hide"),
                          .keeps_origin = stored.value("keep_origin", false),
                          .only = stored.value("only", std::vector<std::string>()),
                          .shown = stored.value("show", std::vector<std::string>()),
                          .alpha = choice_named<AlphaMode>(alpha_mode_names, stored.value("alpha", "auto")),
                          .kind = choice_named<FigureKind>(figure_kind_names, stored.value("kind", "auto"))};
    const std::filesystem::path folder = absolute_path(model).parent_path();
    options.extra_clips = stored.value("extra_clips", options.extra_clips);
    options.material_textures = stored.value("textures", options.material_textures);
    options.recoloured = stored.value("recolour", options.recoloured);
    options.has_occlusion = !stored.value("no_occlusion", false);
    options.frames = stored.value("frames", options.frames);
    for (auto* choices :
         {&options.clips, &options.extra_clips, &options.material_textures, &options.recoloured}) {
        for (std::string& choice : *choices) {
            if (const std::size_t equals = choice.find("=./"); equals != std::string::npos) {
                choice.replace(equals + 1, 1, folder.string());
            }
        }
    }
    if (stored.contains("height")) {
        options.height = stored["height"].get<float>();
    }
    if (stored.contains("texture")) {
        options.texture = folder / stored["texture"].get<std::string>();
    }
    return options;
} catch (const nlohmann::json::exception&) {
    throw InputError("the character's record of how it was baked is damaged; bake it again");
}

}  // namespace shamble::bake
