#include "game/launch.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/progress.hpp"
#include "editor/editor.hpp"
#include "game/application.hpp"
#include "game/film.hpp"
#include "gpu/headless_context.hpp"

namespace shamble::game {
namespace {

constexpr std::uint64_t usual_run_ticks = rules::ticks_in(11.5F * 60.0F);  ///< for the progress bar

/// Reads no settings and writes no scores, so that it does the same for everyone.
void run_headless(const Options& options) {
    std::optional<VideoFile> video;
    if (options.video) {
        video.emplace(*options.video, Film::format_for(options));
    }
    PreparedRun run = first_run(options);
    const gpu::HeadlessContext context(options.device);
    apply_choices(
        run, options,
        {.difficulty = options.difficulty.value_or(rules::Difficulty::normal), .zombies = options.zombies});
    for (const std::string& notice : run.notices) {
        fmt::print(stderr, "shamble: {}\n", notice);
    }
    const std::uint64_t expected_ticks =
        options.ticks.value_or(run.replay ? run.replay->recording.controls.size() : usual_run_ticks);
    Game game(options, render::Quality::of(options.quality.value_or(render::QualityLevel::high)));
    game.start(std::move(run));
    std::optional<Film> film;
    if (video) {
        film.emplace(options, game, *video);
    }
    for (ProgressBar progress(film ? "Filming" : "Playing");
         !game.out_of_ticks() && game.world().outcome == rules::RunOutcome::playing;) {
        // Nobody steers, and a besieged player goes on facing out from the wall.
        const rules::Heading heading = game.world().own<rules::Place>().heading;
        game.tick(game.world().siege ? rules::Controls{.heading = heading} : rules::Controls{});
        if (film) {
            film->observe();
        }
        progress.show(film ? film->progress(expected_ticks)
                           : static_cast<double>(game.ticks_run()) / static_cast<double>(expected_ticks));
    }
    game.conclude({.size = options.size, .shake = 0.0F, .camera = film ? film->finish() : std::nullopt});
}

editor::EditorOptions editor_settings(const Options& options) {
    return {.mode = options.mode,
            .quality = options.quality,
            .frames = options.ticks,
            .screenshot = options.screenshot,
            .eye_and_target = options.eye && options.look_at
                                  ? std::optional(std::pair(*options.eye, *options.look_at))
                                  : std::nullopt,
            .size = options.size,
            .json = options.json};
}

/// For whatever the user goes on to: without the flags that were about the first run or picture.
Options later_options(Options options) {
    options.mode = nullptr;
    options.resume = options.json = false;
    options.objective = options.ticks = std::nullopt;
    options.record = options.replay = options.save = options.load = options.screenshot = std::nullopt;
    options.eye = options.look_at = std::nullopt;
    return options;
}

editor::ExitTo run_editor(app::Window& window, const Options& options, editor::OpenLevel level) {
    const Options of_trials = later_options(options);
    editor::Editor editor(window, std::move(level), editor_settings(options));
    for (;;) {
        std::variant<editor::ExitTo, editor::PlayRequest> wish = editor.run();
        auto* const trial = std::get_if<editor::PlayRequest>(&wish);
        if (trial == nullptr) {
            return std::get<editor::ExitTo>(wish);
        }
        try {
            PreparedRun run = trial_run(of_trials, std::move(trial->level), *trial->mode, trial->first_goal);
            if (run_in_window(window, of_trials, std::move(run)) == WindowExit::quit) {
                editor.ask_to_quit();
            }
        } catch (const InputError& error) {
            editor.tell_why_not_played(error.what());
        } catch (const DeviceError& error) {
            editor.tell_why_not_played(error.what());
        }
    }
}

editor::OpenLevel untitled_level() {
    return {editor::empty_plan("Untitled")};
}

/// Goes between the editor and the game's menu until the user quits one of them.
void alternate(app::Window& window, const Options& options, editor::OpenLevel level) {
    Options of_menu = later_options(options);
    if (options.edit) {
        of_menu.level.reset();  // It may not have been saved.
        of_menu.crop = {};
    }
    for (const Options* current = &options;
         run_editor(window, *current, std::exchange(level, untitled_level())) == editor::ExitTo::menu &&
         run_in_window(window, of_menu, first_run(of_menu)) == WindowExit::editor;) {
        current = &of_menu;
    }
}

void launch_editor(const Options& options, const std::string& name) {
    if (options.headless) {
        const editor::OpenLevel level = editor::open_level_file(name, {options.cell_size, options.crop});
        std::optional<gpu::HeadlessContext> context;
        if (options.screenshot) {
            context.emplace(options.device);
        }
        return editor::report_on(level, editor_settings(options));
    }
    editor::OpenLevel level =
        name.empty() ? untitled_level() : editor::open_or_start(name, {options.cell_size, options.crop});
    app::Window window("Shamble", options.size, options.device);
    alternate(window, options, std::move(level));
}

}  // namespace

void launch(const Options& options) {
    check_options(options);
    if (options.edit) {
        launch_editor(options, options.level.value_or(*options.edit));
    } else if (options.headless) {
        run_headless(options);
    } else {
        PreparedRun run = first_run(options);
        app::Window window("Shamble", options.size, options.device);
        if (run_in_window(window, options, std::move(run)) == WindowExit::editor) {
            alternate(window, later_options(options), untitled_level());
        }
    }
}

}  // namespace shamble::game
