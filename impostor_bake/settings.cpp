#include "impostor_bake/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/process.hpp"
#include "core/text.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

/// Empty for a character from before that was recorded.
std::string model_name(const Character& character) {
    const Json name = recipe_json(character)["model"];
    return name.is_string() ? std::filesystem::path(name.get<std::string>()).filename().string() : "";
}

/// Nor did such a character record --frames.
std::vector<std::string> frames_as_baked(const Character& character) {
    std::vector<std::string> frames;
    for (const Clip& clip : character.clips) {
        if (const std::vector<std::string_view> roles = roles_of(character, clip); !roles.empty()) {
            frames.push_back(fmt::format("{}={}", roles.front(), clip.frame_count));
        }
    }
    return frames;
}

std::string as_argument(const Json& value) {
    return shell_word(model::printable(value.is_string()         ? value.get<std::string>()
                                       : value.is_number_float() ? fmt::format("{}", value.get<float>())
                                                                 : value.dump()));
}

}  // namespace

BakeOptions atlas_options(const BakeCommand& command) {
    BakeOptions options{.layout = command.layout};
    for (const std::string& choice : command.figure.frames) {
        const std::size_t equals = choice.rfind('=');
        const bool is_for_all = equals == std::string::npos;
        const std::optional<std::int64_t> count =
            parse_whole_number(choice.substr(is_for_all ? 0 : equals + 1));
        if (!count || !std::in_range<int>(*count)) {
            throw InputError("--frames {}: expected a whole number, or CLIP=NUMBER", in_quotes(choice));
        }
        if (is_for_all) {
            options.frames_a_clip = static_cast<int>(*count);
        } else {
            options.frames_of_clips.push_back({choice.substr(0, equals), static_cast<int>(*count)});
        }
    }
    require_possible(options);
    return options;
}

std::filesystem::path require_model(const Character& character, const std::filesystem::path& file,
                                    const std::filesystem::path& given) {
    if (!given.empty()) {
        return given;
    }
    const std::string name = model_name(character);
    for (const std::filesystem::path& path : {file.parent_path() / name, std::filesystem::path(name)}) {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            return path;
        }
    }
    throw InputError("{}: {}; give the model's path after it", file.string(),
                     name.empty()
                         ? "it does not name its model"
                         : fmt::format("its model {} is neither beside it nor here", in_quotes(name)));
}

Figure load_source(const Character& character, const std::filesystem::path& model) {
    FigureOptions options = options_from_recipe(character.recipe, model);
    // Before the model's name was recorded, all that moved was sized as a character, and died.
    if (model_name(character).empty() && character.clips.size() > 1) {
        options.kind = FigureKind::character;
    }
    Figure figure = load_figure(model, options);
    for (const Clip& clip : character.clips) {
        if (std::ranges::count(figure.clips, clip.name, &FigureClip::name) == 0) {
            throw InputError("{}: it has no clip {}, so it is not the model that was baked", model.string(),
                             in_quotes(clip.name));
        }
    }
    return figure;
}

BakeCommand command_of(const Character& character, const std::filesystem::path& model) {
    BakeCommand command{.model = model,
                        .figure = options_from_recipe(character.recipe, model),
                        .layout = character.layout,
                        .has_layout = true};
    if (model_name(character).empty()) {
        command.figure.frames = frames_as_baked(character);
    }
    return command;
}

std::string arguments_of(const Character& character) {
    constexpr std::array<std::pair<const char*, std::string_view>, 20> flags{
        {{"theta", "theta"},
         {"phi", "phi"},
         {"cell", "cell"},
         {"full_sphere", "full-sphere"},
         {"frames", "frames"},
         {"height", "height"},
         {"up", "up"},
         {"forward", "forward"},
         {"kind", "kind"},
         {"clips", "clip"},
         {"keep_origin", "keep-origin"},
         {"extra_clips", "extra-clip"},
         {"hide", "hide"},
         {"only", "only"},
         {"show", "show"},
         {"texture", "texture"},
         {"textures", "texture"},
         {"alpha", "alpha"},
         {"recolour", "recolour"},
         {"no_occlusion", "no-occlusion"}}};
    Json settings = recipe_json(character);
    settings.update({{"theta", character.layout.theta_count},
                     {"phi", character.layout.phi_count},
                     {"cell", character.layout.cell},
                     {"full_sphere", character.layout.full_sphere}});
    const std::string name = model_name(character);
    if (name.empty()) {
        settings["frames"] = frames_as_baked(character);
    }
    std::string arguments = name.empty() ? "MODEL" : as_argument(name.starts_with('-') ? "./" + name : name);
    for (const auto& [key, flag] : flags) {
        const Json& setting = settings[key];
        for (const Json& value : setting) {  // A lone value is its own only element.
            if (value == true) {
                arguments += fmt::format(" --{}", flag);
            } else if (value.is_number() || (value.is_string() && !value.get<std::string>().empty() &&
                                             (value != "auto" || setting.is_array()))) {
                arguments += fmt::format(" --{}={}", flag, as_argument(value));
            }
        }
    }
    return arguments;
}

}  // namespace shamble::bake
