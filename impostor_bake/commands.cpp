#include "impostor_bake/commands.hpp"

#include <cstdio>
#include <optional>

#include "content/character_file.hpp"
#include "content/character_validation.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/progress.hpp"
#include "gpu/headless_context.hpp"
#include "impostor_bake/atlas_export.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/viewer.hpp"

namespace shamble::bake {
namespace {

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

}  // namespace

void run_bake(BakeCommand command, OutputFormat format, const gpu::DeviceOptions& device) {
    const std::optional<std::string> rounding = round_cell(command.atlas.layout);
    require_possible(command.atlas);
    claim_output(command.output);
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
        command.atlas.layout = still_layout(command.atlas.layout.full_sphere);
        figure.findings.emplace_back("a still model gets more and larger views (--theta, --phi, --cell)");
    }

    const gpu::HeadlessContext context(device);
    const Character character = [&] {
        ProgressBar progress("baking " + figure.name);
        return bake_character(figure, command.atlas, [&](int frame, int frames, const FrameImages& images) {
            if (exported) {
                exported->add_frame(frame, images);
            }
            progress.show((frame + 1.0) / frames);
        });
    }();
    const std::string bytes = encode_character(character);
    validate_character(character, command.model.string());
    if (exported) {
        exported->write(character);
    }
    write_file(command.output, bytes);

    fmt::print("{}", describe(character, bytes.size(), format, &figure));
    for (const std::string& finding : figure.findings) {
        fmt::print(format == OutputFormat::text ? stdout : stderr, "  - {}\n", finding);
    }
    std::fflush(stdout);
    for (const std::string& warning : figure.warnings) {
        fmt::print(stderr, "warning: {}\n", warning);
    }
}

void run_info(const std::filesystem::path& file, OutputFormat format) {
    if (is_imp_file(file) || file.extension() == ".imp") {
        const Character character = load_character(file);
        fmt::print("{}", describe(character, std::filesystem::file_size(file), format));
    } else {
        fmt::print("{}", describe(model::load_model(file), format));
    }
}

void run_check(const std::filesystem::path& character_file, const std::filesystem::path& model,
               render::CrowdDraw tier, OutputFormat format, const gpu::DeviceOptions& device) {
    const Character character = load_character(character_file);
    const Figure figure = load_figure(model, options_from_recipe(character.recipe, model));
    const gpu::HeadlessContext context(device);
    fmt::print("{}", describe(check_character(character, figure, tier), format));
}

void run_view(const ViewCommand& command, const gpu::DeviceOptions& device) {
    if (command.output.empty()) {
        run_viewer(command.character, command.shot, device);
        return;
    }
    claim_output(command.output);
    const Character character = load_character(command.character);
    const gpu::HeadlessContext context(device);
    gpu::PassTimer timer(false);
    render::Renderer renderer({&character, 1}, {}, timer);
    draw_shot(renderer, character, command.shot, command.pixels);
    save_png(command.output, renderer.picture());
}

}  // namespace shamble::bake
