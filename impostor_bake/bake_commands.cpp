#include "impostor_bake/bake_commands.hpp"

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>

#include "content/character_file.hpp"
#include "content/character_validation.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/progress.hpp"
#include "gpu/headless_context.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/export/atlas_export.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

constexpr std::size_t most_folder_entries = 20'000;
constexpr int least_walk_frames = 4;  ///< with fewer, its legs slide from pose to pose

/// Rounds the cell up to a size that the format has, and returns what to tell the artist.
std::optional<std::string> round_cell(AtlasLayout& layout) {
    const int asked = layout.cell;
    if (asked <= 0 || asked > largest_atlas_cell || asked % atlas_cell_step == 0) {
        return std::nullopt;
    }
    layout.cell += atlas_cell_step - asked % atlas_cell_step;
    return fmt::format("--cell {} is baked as {}: mip levels need a multiple of {}", asked, layout.cell,
                       atlas_cell_step);
}

/// Prints all but the result in JSON, which it returns instead.
std::string bake_model(BakeCommand command, OutputFormat format, const gpu::DeviceOptions& device) {
    const std::optional<std::string> rounding = round_cell(command.layout);
    BakeOptions atlas = atlas_options(command);
    claim_input(command.model);
    std::optional<AtlasExport> exported;
    if (!command.export_folder.empty()) {
        exported.emplace(command.export_folder);
    }
    Figure figure = load_figure(command.model, command.figure);
    if (rounding) {
        figure.warnings.push_back(*rounding);
    }
    if (!command.has_layout && figure.clips.size() == 1 && figure.clips[0].seconds == 0.0F) {
        atlas.layout = still_layout(atlas.layout.full_sphere);
        figure.findings.emplace_back("a still model gets more and larger views (--theta, --phi, --cell)");
    }

    const gpu::HeadlessContext context(device);
    const Character character = [&] {
        ProgressBar progress("baking " + figure.name);
        return bake_character(figure, atlas, [&](int frame, int frames, const FrameImages& images) {
            if (exported) {
                exported->add_frame(frame, images);
            }
            progress.show((frame + 1.0) / frames);
        });
    }();
    if (const Clip& walk = character.clip(Role::walk); !command.figure.extra_clips.empty() &&
                                                       !atlas.frames_a_clip && walk.frame_count > 1 &&
                                                       walk.frame_count < least_walk_frames) {
        figure.warnings.push_back(
            fmt::format("{} clips share the default memory, and the walk has only {} frames; give all more "
                        "with --frames N",
                        character.clips.size(), walk.frame_count));
    }
    const std::string bytes = encode_character(character);
    validate_character(character, command.model.string());
    if (exported) {
        exported->write(character);
    }
    write_file(command.output, bytes);

    const std::string result = describe(character, bytes.size(), format, &figure);
    const bool is_text = format == OutputFormat::text;
    fmt::print("{}", is_text ? result : "");
    for (const std::string& finding : figure.findings) {
        fmt::print(is_text ? stdout : stderr, "  - {}\n", finding);
    }
    std::fflush(stdout);
    for (const std::string& warning : figure.warnings) {
        fmt::print(stderr, "warning: {}\n", warning);
    }
    return is_text ? "" : result;
}

/// Each model in or below the folder, with its character's path within the output.
std::map<std::filesystem::path, std::filesystem::path> models_in(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::map<fs::path, fs::path> outputs;
    std::map<std::string, int> namesakes;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
         entry != fs::recursive_directory_iterator(); ++entry) {
        const std::string extension = lower_case(entry->path().extension().string());
        if (++entries > most_folder_entries) {
            throw InputError("{}: it holds more than the limit of {} files", folder.string(),
                             most_folder_entries);
        }
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (model::has_word({&extension, 1},
                                   {".gltf", ".glb", ".vrm", ".fbx", ".dae", ".zae", ".obj", ".md2"}) &&
                   entry->is_regular_file()) {
            const fs::path output = entry->path().lexically_relative(folder).replace_extension(".imp");
            outputs[entry->path()] = output;
            ++namesakes[lower_case(output.string())];
        }
    }
    for (auto& [model, output] : outputs) {
        if (namesakes[lower_case(output.string())] > 1) {
            output.replace_filename(model.filename() += ".imp");
        }
    }
    return outputs;
}

/// Whether it holds clips alone. Its warnings are then printed, since the importer may have dropped its mesh.
bool pass_over(const std::filesystem::path& file) try {
    const model::Model source = model::load_model(file);
    if (!source.meshes.empty()) {
        return false;
    }
    for (const std::string& warning : source.warnings) {
        fmt::print(stderr, "warning: {}: {}\n", model::printable(file.string()), warning);
    }
    return true;
} catch (const InputError&) {
    return false;
}

/// One model's fault does not stop the others.
void bake_folder(const BakeCommand& command, OutputFormat format, const gpu::DeviceOptions& device) {
    if (command.output.extension() == ".imp" ||
        (std::filesystem::exists(command.output) && !std::filesystem::is_directory(command.output))) {
        throw InputError("-o {}: {} is a folder, so the output must be one too", command.output.string(),
                         command.model.string());
    }
    Json baked = Json::object();
    std::vector<std::string> failed;
    for (const auto& [model, output] : models_in(command.model)) {
        BakeCommand one = command;
        one.model = model;
        one.output = command.output / output;
        if (!command.export_folder.empty()) {
            (one.export_folder /= output).replace_extension();
        }
        std::filesystem::create_directories(one.output.parent_path());
        try {
            claim_output(one.output);
            const std::string result = bake_model(one, format, device);
            baked[one.output.string()] = result.empty() ? Json() : Json::parse(result);
        } catch (const InputError& error) {
            if (!pass_over(model)) {
                fmt::print(stderr, "error: {}\n", error.what());
                failed.push_back(model::printable(model.string()));
            }
        }
    }
    if (baked.empty() && failed.empty()) {
        throw InputError("{}: there is no model with triangles in this folder", command.model.string());
    }
    if (format == OutputFormat::json) {
        fmt::print("{}", json_text({{"baked", baked}, {"failed", failed}}));
    }
    if (!failed.empty()) {
        throw InputError("{} of {} models could not be baked: {}", failed.size(),
                         failed.size() + baked.size(), model::listed(failed));
    }
}

}  // namespace

void run_bake(const BakeCommand& command, OutputFormat format, const gpu::DeviceOptions& device) {
    if (std::error_code ignored; std::filesystem::is_directory(command.model, ignored)) {
        bake_folder(command, format, device);
        return;
    }
    claim_output(command.output);
    fmt::print("{}", bake_model(command, format, device));
}

void run_rebake(const std::filesystem::path& character_file, const std::filesystem::path& model,
                const std::filesystem::path& output, OutputFormat format, const gpu::DeviceOptions& device) {
    const Character character = load_character(character_file);
    BakeCommand command = command_of(character, require_model(character, character_file, model));
    command.output = output.empty() ? character_file : output;
    if (std::error_code absent; std::filesystem::equivalent(command.output, character_file, absent)) {
        require_writable(command.output);  // This input is meant to be replaced.
    } else {
        claim_output(command.output);
    }
    fmt::print("{}", bake_model(command, format, device));
}

}  // namespace shamble::bake
