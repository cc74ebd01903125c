#include <limits>
#include <string>

#include "app/command_line.hpp"
#include "game/launch.hpp"
#include "game/store/profile.hpp"
#include "level/level_defaults.hpp"
#include "level/osm/site.hpp"
#include "render/renderer.hpp"
#include "sim/definition.hpp"

namespace shamble::game {
namespace {

constexpr const char* examples = R"(Examples:
  shamble
  shamble --mode siege --zombies 1000000
  shamble --mode story
  shamble --edit my_level.json
  shamble --mode horde --difficulty hard --zombies 250000 --record run.json
  shamble --replay run.json --camera aerial
  shamble --replay run.json --video run.mp4 --size 1920x1080
  shamble --mode horde --autoplay --headless --seed 7 --json
  shamble --mode sandbox --zombies 100000 --camera aerial
  shamble --mode sandbox --civilians 100000 --zombies 5
  shamble --mode siege --level finland.osm.pbf --centre 60.1699,24.9384 --side 1000
  shamble --mode sandbox --level city.map --character fox.imp --character brute=bear.imp
  shamble --mode sandbox --headless --ticks 600 --eye 210,180,12 --look-at 210,210,1 --screenshot town.png --json)";

/// Adds a flag whose value is read by `parse(flag, text)`.
template <typename Value, typename Parse>
void add_parsed(CLI::App& app, const char* flag, Value& value, Parse parse, const char* kind,
                const char* help) {
    app.add_option_function<std::string>(
           flag, [flag, &value, parse](const std::string& text) { value = parse(flag, text); }, help)
        ->type_name(kind);
}

std::string as_given(std::string_view flag, const std::string& text) {
    if (text.empty()) {
        throw InputError("{} needs a name", flag);
    }
    return text;
}

/// As 18.5 or 18:30.
float parse_hour(std::string_view flag, std::string_view text) {
    const std::size_t colon = text.find(':');
    std::optional<float> hour = app::typed_number<float>(text);
    if (colon != std::string_view::npos && text.size() == colon + 3 && !text.starts_with('-')) {
        const std::optional hours = app::typed_number<std::uint8_t>(text.substr(0, colon));
        const std::optional minutes = app::typed_number<std::uint8_t>(text.substr(colon + 1));
        if (hours && minutes && *minutes < 60) {
            hour = static_cast<float>(*hours) + static_cast<float>(*minutes) / 60.0F;
        }
    }
    if (!hour || *hour < 0.0F || *hour > render::hours_a_day) {
        throw InputError("{} {}: it must be from 0 to 24, like 18.5 or 18:30", flag, in_quotes(text));
    }
    return *hour;
}

void add_game_flags(CLI::App& app, Options& options) {
    add_parsed(app, "--level", options.level, as_given, "LEVEL",
               "city, quarter, a shipped level, or a JSON, Moving AI .map, PNG or OpenStreetMap file");
    app.add_option("--cell-size", options.cell_size, "Metres a cell of a .map or PNG")
        ->type_name("M")
        ->transform(app::within(smallest_cell_size, largest_cell_size));
    add_parsed(
        app, "--centre,--center", options.crop.centre,
        [](std::string_view, std::string_view text) { return osm::parse_centre(text); }, "LAT,LON",
        "Crop an OpenStreetMap extract round this place");
    app.add_option("--side", options.crop.side,
                   fmt::format("The side of that square; {} m by default", osm::usual_crop_side))
        ->type_name("M")
        ->transform(app::within(osm::smallest_crop_side, largest_world_side));
    app.add_option("--zombies", options.zombies,
                   "The horde's peak size; by default one that suits the device")
        ->type_name("N")
        ->transform(app::within<std::uint64_t>(0, sim::most_zombies));
    app.add_option("--civilians", options.civilians, "In the sandbox; the zombies then hunt them")
        ->type_name("N")
        ->transform(app::within<std::uint64_t>(0, sim::most_zombies));
    app.add_option("--seed", options.seed, "The same seed gives the same city and the same horde")
        ->type_name("S")
        ->transform(app::within<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max()));
    app::add_choice(app, "--difficulty", options.difficulty.emplace(),
                    {rules::difficulty_names.begin(), rules::difficulty_names.end()},
                    "Of a siege, a horde run or a story");
    app.add_flag(
        "--continue", options.resume,
        "Go on with the story from its last checkpoint, or with --mode siege, the menu's saved siege");
    app.add_option("--objective", options.objective, "Start the story at this objective, counted from 0")
        ->type_name("N")
        ->transform(app::within<std::uint64_t>(0, std::numeric_limits<std::int32_t>::max()));
    app.add_option("--character", options.characters,
                   "Dress the walkers, runners or brutes, or all; repeat it for several looks")
        ->type_name("[KIND=]FILE.imp");
    app.add_option_function<std::string>(
           "--edit", [&options](const std::string& file) { options.edit = file; },
           "Open the level editor; with --headless, list the level's problems")
        ->expected(0, 1)
        ->type_name("[FILE]");
}

void add_picture_flags(CLI::App& app, Options& options) {
    app::add_size(
        app, options.size, render::largest_picture_side,
        "Of the screenshot or the film, or of the window before display scaling; 1280x720 by default");
    app::add_choice(app, "--quality", options.quality.emplace(),
                    {store::quality_names.begin(), store::quality_names.end()},
                    "It changes the picture, never the game");
    app::add_choice(app, "--camera", options.camera,
                    {view::camera_mode_names.begin(), view::camera_mode_names.end()},
                    "The camera to start with");
    add_parsed(app, "--eye", options.eye, app::parse_point<3>, "X,Y,Z",
               "Fix the camera here, in metres with Z up");
    add_parsed(app, "--look-at", options.look_at, app::parse_point<3>, "X,Y,Z",
               "What the fixed camera faces");
    add_parsed(app, "--hour", options.hour, parse_hour, "H",
               "Hold the time of day, from 0 to 24, like 18.5 or 18:30; it changes only the picture");
    app::add_choice(app, "--crowd-draw", options.crowd_draw, {"auto", "mesh", "quad", "splat"},
                    "Draw every zombie one way");
    app::add_choice(app, "--channel", options.channel,
                    {render::channel_names.begin(), render::channel_names.end()}, "A debug view");
    app.add_flag("--no-hud", options.no_hud, "Leave the HUD out of the screenshot or the film");
}

void add_script_flags(CLI::App& app, Options& options) {
    app.add_flag("--headless", options.headless, "Open no window, and run as fast as possible");
    app.add_option("--ticks", options.ticks, "Stop after so many, at 60 a second")
        ->type_name("T")
        ->transform(app::within<std::uint64_t>(0, std::numeric_limits<std::int32_t>::max()));
    app.add_flag("--autoplay", options.autoplay, "Let a bot play");
    app::add_choice(app, "--bot", options.bot, {rules::bot_style_names.begin(), rules::bot_style_names.end()},
                    "How it plays a siege: as well as it can, with turrets alone, or from a corner");
    add_parsed(app, "--record", options.record, as_given, "FILE", "Store the run's inputs");
    add_parsed(app, "--replay", options.replay, as_given, "FILE", "Play a recorded run again");
    add_parsed(app, "--save", options.save, as_given, "FILE",
               "Save a siege that is still under way at the end");
    add_parsed(app, "--load", options.load, as_given, "FILE", "Go on with a saved siege");
    add_parsed(app, "--screenshot", options.screenshot, as_given, "FILE.png", "Write the last picture");
    app.add_flag("--json", options.json, "Print the result as one JSON object");
}

void add_video_flags(CLI::App& app, Options& options) {
    add_parsed(app, "--video", options.video, as_given, "FILE.mp4",
               "Film the run with its sound, headless and at the speed of play; it needs ffmpeg");
    app.add_option("--video-from", options.video_from, "Run so many ticks before filming starts")
        ->type_name("T")
        ->transform(app::within<std::uint64_t>(0, std::numeric_limits<std::int32_t>::max()));
    app.add_option("--fps", options.fps, "The film's frames a second; 30 by default")
        ->type_name("N")
        ->transform(app::within(1, 240));
    add_parsed(app, "--end-eye", options.end_eye, app::parse_point<3>, "X,Y,Z",
               "Where the camera travels to from --eye during the film");
    add_parsed(app, "--end-look-at", options.end_look_at, app::parse_point<3>, "X,Y,Z",
               "What it faces by then");
    for (const char* flag : {"--video-from", "--fps", "--end-eye", "--end-look-at"}) {
        app.get_option(flag)->needs("--video");
    }
}

void parse_and_run(int argc, const char* const* argv) {
    CLI::App app("A zombie horde game. With no arguments it opens the menu.", "shamble");
    app.footer(examples);
    Options options;
    std::size_t mode = 0;
    app::add_choice(app, "--mode", mode, modes::playable_names(), "Start it without the menu");
    add_game_flags(app, options);
    add_picture_flags(app, options);
    add_script_flags(app, options);
    add_video_flags(app, options);
    app::run_command_line(app, argc, argv, [&](const gpu::DeviceOptions& device) {
        if (app.count("--quality") == 0) {
            options.quality.reset();
        }
        if (app.count("--difficulty") == 0) {
            options.difficulty.reset();
        }
        options.mode = app.count("--mode") > 0 ? modes::playable.at(mode) : nullptr;
        options.headless = options.headless || options.video;
        options.device = device;
        launch(options);
    });
}

}  // namespace
}  // namespace shamble::game

int main(int argc, char** argv) {
    return shamble::run_reporting_errors("shamble",
                                         std::bind_front(shamble::game::parse_and_run, argc, argv));
}
