#include <string>

#include "app/command_line.hpp"
#include "impostor_bake/bake_commands.hpp"
#include "impostor_bake/commands.hpp"

namespace shamble::bake {
namespace {

constexpr const char* examples = R"(Examples:
  shamble-bake zombie.glb -o zombie.imp
  shamble-bake fox.glb -o fox.imp --height 0.9 --clip idle=Survey
  shamble-bake hero.fbx -o hero.imp --clip walk=Walking.fbx --clip die=Dying.fbx
  shamble-bake models -o characters
  shamble-bake info hero.fbx
  shamble-bake rebake hero.imp
  shamble-bake check hero.imp hero.fbx
  shamble-bake view hero.imp -o hero.png --theta 45 --clip run
  shamble-bake export hero.imp site --for three)";

constexpr const char* model_help = "What it was baked from; by default the file of that name beside it";

void add_bake_options(CLI::App& app, BakeCommand& bake) {
    app.add_option("MODEL", bake.model, "A glTF, GLB, FBX, Collada, OBJ or MD2 file, or a folder of them");
    app.add_option("-o,--output", bake.output, "The character to write, or the folder for several")
        ->type_name("FILE.imp");
    app.add_option("--clip", bake.figure.clips,
                   "The clip for idle, walk, run, attack or die; @ picks seconds of it")
        ->type_name("ROLE=(NAME|NAME+NAME|FILE)[@START-END]");
    app.add_option("--extra-clip", bake.figure.extra_clips,
                   "A clip with no role, for the viewer and the exports")
        ->type_name("[NAME=](CLIP|FILE)[@START-END]")
        ->allow_extra_args(false);
    app.add_option("--frames", bake.figure.frames,
                   "Frames for each clip, or for one; by default by its motion")
        ->type_name("[CLIP=]N")
        ->allow_extra_args(false);
    app.add_option("--theta", bake.layout.theta_count, "Views round it")
        ->transform(app::within<int>())
        ->capture_default_str();
    app.add_option("--phi", bake.layout.phi_count, "Views from above down")
        ->transform(app::within<int>())
        ->capture_default_str();
    app.add_option("--cell", bake.layout.cell, "Pixels a side of a view")
        ->transform(app::within<int>())
        ->capture_default_str();
    app.add_flag("--full-sphere", bake.layout.full_sphere, "Capture it from below too");
    app.add_option("--height", bake.figure.height, "Its height in metres")
        ->transform(app::within<float>())
        ->type_name("M");
    app.add_option("--up", bake.figure.up, "The model's up: x, -x, y, -y, z or -z")->type_name("AXIS");
    app.add_option("--forward", bake.figure.forward,
                   "The way that the model faces, or its turn from the usual front")
        ->type_name("AXIS|DEGREES");
    app.add_flag("--keep-origin", bake.figure.keeps_origin,
                 "Leave it where it was modelled, at its own size");
    const auto set_textures = [&bake](const std::vector<std::string>& choices) {
        for (const std::string& choice : choices) {
            if (std::error_code ignored;
                choice.find('=') == std::string::npos || std::filesystem::exists(choice, ignored)) {
                bake.figure.texture = choice;
            } else {
                bake.figure.material_textures.push_back(choice);
            }
        }
    };
    app.add_option_function<std::vector<std::string>>("--texture", set_textures,
                                                      "The base colour picture of all materials, or of one")
        ->type_name("[MATERIAL=]IMAGE")
        ->allow_extra_args(false);
    app.add_option("--recolour", bake.figure.recoloured,
                   "What takes another colour in each member of a crowd")
        ->type_name("MATERIAL|[MATERIAL=]MASK|none")
        ->allow_extra_args(false);
    app.add_flag_callback(
        "--no-occlusion", [&bake] { bake.figure.has_occlusion = false; }, "Bake no ambient occlusion");
    app.add_option("--hide", bake.figure.hidden, "Leave out these meshes; * and ? are wildcards")
        ->type_name("MESH");
    app.add_option("--only", bake.figure.only, "Leave out all other meshes")->type_name("MESH");
    app.add_option("--show", bake.figure.shown, "Bake these colliders, hidden meshes or levels of detail")
        ->type_name("MESH");
    app::add_choice(app, "--alpha", bake.figure.alpha, {alpha_mode_names.begin(), alpha_mode_names.end()},
                    "Whether the colours' alpha makes holes");
    app::add_choice(app, "--kind", bake.figure.kind, {figure_kind_names.begin(), figure_kind_names.end()},
                    "A prop may be of any size, and doesn't die");
    app.add_option("--export", bake.export_folder, "Also write PNG atlases and JSON")->type_name("DIR");
}

void add_view_options(CLI::App& app, ViewCommand& view) {
    const auto add_angle = [&app](const char* flag, float& radians, float least, float most,
                                  const char* help) {
        app.add_option_function<float>(
               flag, [&radians](float degrees) { radians = glm::radians(degrees); }, help)
            ->type_name("DEG")
            ->transform(app::within(least, most));
    };
    app.add_option("FILE", view.character, "The character")->required();
    app.add_option("MODEL", view.model, model_help);
    app.add_option("-o,--output", view.output, "Write a picture and open no window")->type_name("FILE.png");
    add_angle("--phi", view.shot.phi, 0.0F, 180.0F, "The camera's angle from straight above");
    add_angle("--theta", view.shot.theta, -36000.0F, 36000.0F, "The camera's angle round it, from +X");
    add_angle("--yaw", view.shot.yaw, -36000.0F, 36000.0F, "The character's heading");
    app.add_option("--clip", view.clip, "A role, or a clip's name")->capture_default_str();
    app.add_option("--time", view.shot.seconds, "Seconds into the clip")->transform(app::within(0.0F, 1e5F));
    app.add_option("--size", view.pixels, "Pixels a side")
        ->transform(app::within(1, 2048))
        ->capture_default_str();
    app.add_flag_callback(
        "--unlit", [&view] { view.shot.channel = render::Channel::colour; }, "Its plain colours");
}

void parse_and_run(int argc, const char* const* argv) {
    CLI::App app("Bakes a 3D model into a character that Shamble can draw by the million.", "shamble-bake");
    app.footer(examples)->fallthrough()->require_subcommand(0, 1);
    bool json = false;
    app.add_flag("--json", json, "Print the result as one JSON object");
    BakeCommand bake;
    const auto others = std::ssize(app.get_options());
    add_bake_options(app, bake);
    std::vector<CLI::Option*> bake_options = app.get_options();
    bake_options.erase(bake_options.begin(), bake_options.begin() + others);

    std::filesystem::path file;
    CLI::App* info = app.add_subcommand("info", "List what a model or a character holds");
    info->add_option("FILE", file, "A model or an .imp file")->required();

    std::filesystem::path source;
    CLI::App* check =
        app.add_subcommand("check", "Measure a character's silhouette and colours against its model");
    check->add_option("FILE", file, "The character")->required();
    check->add_option("MODEL", source, model_help);

    std::filesystem::path output;
    CLI::App* rebake = app.add_subcommand("rebake", "Bake a character again with the settings that it had");
    rebake->add_option("FILE", file, "The character")->required();
    rebake->add_option("MODEL", source, model_help);
    rebake->add_option("-o,--output", output, "Write this, and leave FILE as it is")->type_name("FILE.imp");

    CLI::App* export_app =
        app.add_subcommand("export", "Write a folder that shows a character in another engine");
    export_app->add_option("FILE", file, "The character")->required();
    export_app->add_option("DIR", output, "The folder")->required();
    int engine = 0;
    app::add_choice(*export_app, "--for", engine, {"three"}, "The engine: three.js");

    ViewCommand view;
    CLI::App* view_app = app.add_subcommand("view", "Show a character in a window, or write a picture of it");
    add_view_options(*view_app, view);
    for (CLI::App* drawing : {check, view_app}) {
        app::add_choice(*drawing, "--as", view.shot.tier,
                        {drawing == check ? "" : "source", "mesh", "quad", "splat"},
                        "The tier; quad by default");
    }

    app::run_command_line(app, argc, argv, [&](const gpu::DeviceOptions& device) {
        const OutputFormat format = json ? OutputFormat::json : OutputFormat::text;
        if (rebake->parsed() || export_app->parsed()) {
            for (const CLI::Option* option : bake_options) {
                if (option->count() > 0) {
                    throw InputError("{} is for a new bake; `info` prints the settings that {} has",
                                     option->get_name(), file.string());
                }
            }
        }
        if (rebake->parsed()) {
            run_rebake(file, source, output, format, device);
        } else if (export_app->parsed()) {
            run_export(file, output, format);
        } else if (info->parsed()) {
            run_info(file, format);
        } else if (check->parsed()) {
            run_check(file, source, view.shot.tier, format, device);
        } else if (view_app->parsed()) {
            view.shows_source = view.shot.tier == render::CrowdDraw::automatic;
            view.shot.tier = view.shows_source ? render::CrowdDraw::quad : view.shot.tier;
            run_view(view, device);
        } else if (bake.model.empty() || bake.output.empty()) {
            throw InputError("give a model and an output: shamble-bake MODEL -o FILE.imp (see --help)");
        } else {
            bake.has_layout = app.count("--theta") + app.count("--phi") + app.count("--cell") > 0;
            run_bake(bake, format, device);
        }
    });
}

}  // namespace
}  // namespace shamble::bake

int main(int argc, char** argv) {
    return shamble::run_reporting_errors("shamble-bake",
                                         std::bind_front(shamble::bake::parse_and_run, argc, argv));
}
