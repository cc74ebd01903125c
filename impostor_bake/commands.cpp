#include "impostor_bake/commands.hpp"

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "gpu/headless_context.hpp"
#include "impostor_bake/character_json.hpp"
#include "impostor_bake/export/three_export.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "impostor_bake/import/load_model.hpp"
#include "impostor_bake/settings.hpp"

namespace shamble::bake {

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
    const Figure figure = load_source(character, require_model(character, character_file, model));
    const gpu::HeadlessContext context(device);
    fmt::print("{}", describe(check_character(character, figure, tier), format));
}

void run_view(const ViewCommand& command, const gpu::DeviceOptions& device) {
    if (command.output.empty()) {
        run_viewer(command, device);
        return;
    }
    claim_output(command.output);
    Character character = load_character(command.character);
    Shot shot = command.shot;
    choose_clip(clip_called(character.clips, character.clip_of_role, command.clip), character, shot);
    if (command.shows_source) {
        const Figure figure =
            load_source(character, require_model(character, command.character, command.model));
        save_png(command.output, draw_source(figure, character, shot, command.pixels));
        return;
    }
    const gpu::HeadlessContext context(device);
    gpu::PassTimer timer(false);
    render::Renderer renderer({&character, 1}, {}, timer);
    draw_shot(renderer, character, shot, command.pixels);
    save_png(command.output, renderer.picture());
}

void run_export(const std::filesystem::path& character_file, const std::filesystem::path& folder,
                OutputFormat format) {
    const Character character = load_character(character_file);
    export_for_three(character, folder);
    const std::string page = (folder / "index.html").string();
    fmt::print("{}", format == OutputFormat::json
                         ? json_text({{"page", page}})
                         : fmt::format("wrote {}; to see it, run \"npm start\" in that folder\n", page));
}

}  // namespace shamble::bake
