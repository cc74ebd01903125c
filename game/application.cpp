#include "game/application.hpp"

#include <imgui.h>

#include "app/gamepads.hpp"
#include "core/paths.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"

#include "editor/panels/layout.hpp"
#include "editor/panels/level_opening.hpp"
#include "game/photos.hpp"
#include "game/problem.hpp"
#include "game/quality_keeper.hpp"
#include "game/run_keeper.hpp"
#include "game/spectator.hpp"
#include "game/tick_clock.hpp"
#include "game/ui/sandbox_panel.hpp"
#include "game/ui/toast.hpp"
#include "game/view/world_sounds.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::game {
namespace {

constexpr const char* slowness_notice =
    "This machine can't keep time, so the game runs slowly. "
    "Try a smaller horde, or a lower quality or render scale in Settings.";
constexpr double most_seconds_ticking = 0.1;  ///< in a frame of a fast-forward, so that its keys still answer

std::filesystem::path gamepads_file() {
    return config_folder() / "gamecontrollerdb.txt";
}

store::Profile profile_with_flags(const Options& options) {
    store::Profile profile(config_folder(), data_folder());
    store::PlayerSettings& settings = profile.settings;
    settings.quality = options.quality.value_or(settings.quality);
    settings.difficulty = options.difficulty.value_or(settings.difficulty);
    settings.zombies = options.zombies ? options.zombies : settings.zombies;
    profile.keep_unsaved();
    return profile;
}

Options with_level_file(Options options, std::optional<std::string> file) {
    options.level = std::move(file);
    options.crop = {};
    options.town.reset();
    return options;
}

class Application {
public:
    Application(app::Window& window, Options options, PreparedRun first)
        : options_(std::move(options)), window_(window) {
        note_problem_in([] { app::add_gamepad_mappings(gamepads_file()); });
        start(std::move(first));
    }

    WindowExit run() {
        for (double last = trace::now(); !exit_;) {
            const app::Input raw = window_.poll();
            const double now = trace::now();
            viewpoint_.seconds = static_cast<float>(now - std::exchange(last, now));
            devices_.update(ImGui::GetIO().WantTextInput || dialogs_.showing() ? app::Input{} : raw,
                            viewpoint_.seconds);
            if ((devices_.interrupted() || !window_.visible()) && game_.played_by_person() &&
                mode().is_contest) {
                screens_.pause();
            }
            if (window_.visible()) {
                frame();
            }
            mixer_.set_paused(screens_.holds_game() || !window_.visible() || rate() == 0.0F);
            note_problem_in([this] { mixer_.update(viewpoint_.seconds); });
            note_unknown_gamepad();
            take_dropped_file();
            route_input();
            if (game_.out_of_ticks() || (window_.take_close_request() && keeper_.may_leave())) {
                exit_ = WindowExit::quit;
            } else if (is_trial() && raw.pressed[GLFW_KEY_F5]) {
                exit_ = WindowExit::editor;
            }
        }
        window_.capture_mouse(false);
        profile_.save_settings();
        keeper_.last_runs().finish();
        photos_.wait();
        print_notices();
        if (!is_trial() && exit_ == WindowExit::quit) {
            game_.conclude(viewpoint_);
        }
        return *exit_;
    }

private:
    store::PlayerSettings& settings() { return profile_.settings; }
    const modes::Mode& mode() const { return game_.mode(); }
    bool is_trial() const { return game_.run().is_trial; }
    float rate() const { return spectator_ ? spectator_->rate() : pilot_->rate(); }

    void note_problem_in(const std::function<void()>& attempt) {
        if (std::string problem = problem_in(attempt); !problem.empty()) {
            profile_.notices.push_back(std::move(problem));
        }
    }

    void note_once(std::string notice) {
        if (std::ranges::count(profile_.notices, notice) == 0) {
            profile_.notices.push_back(std::move(notice));
        }
    }

    void note_unknown_gamepad() {
        if (const std::optional<std::string> gamepad = app::unknown_gamepad_in_use()) {
            note_once(fmt::format("The gamepad {} is unknown. Add a line for it to {}, and start again.",
                                  *gamepad, gamepads_file().string()));
        }
    }

    void frame() {
        const trace::Scope scope("frame");
        window_.begin_frame();
        apply_settings();
        canvas_.begin();
        const bool in_menu = screens_.showing();
        if (in_menu) {
            pilot_->let_go();
            viewpoint_.ghost.reset();
        } else {
            steer();
        }
        if (!screens_.holds_game()) {
            advance_or_leave_replay();
        }
        view::play_loops(game_.world(), mixer_);
        quality_.present(game_, viewpoint_);
        if (std::exchange(viewpoint_.is_photo, false)) {
            save_photo(game_.credited(game_.renderer().picture()), data_folder() / "photos", photos_);
        }

        if (in_menu) {
            handle(screens_.show(canvas_, devices_, mixer_));
        } else {
            show_hud();
        }
        ui::draw_credit(canvas_, game_.run().level.properties.credit);
        toast_.draw(canvas_, viewpoint_.seconds);
        show_times();
        std::optional<editor::EditorStyle> style;
        if (dialogs_.showing()) {
            style.emplace();
            dialogs_.show();
        }
        window_.capture_mouse(!screens_.showing() &&
                              (spectator_ ? spectator_->captures_mouse() : pilot_->captures_mouse()));
        window_.end_frame();
        print_notices();
    }

    void apply_settings() {
        quality_.apply(game_, viewpoint_.seconds);
        window_.set_full_screen(settings().full_screen);
        mixer_.set_volume(settings().volume);
        viewpoint_.size = glm::clamp(window_.framebuffer_size(), 1, render::largest_picture_side);
        viewpoint_.field_of_view = glm::radians(settings().field_of_view);
        viewpoint_.shake =
            screens_.holds_game() || rate() == 0.0F ? 0.0F : std::min(rate(), 1.0F) * settings().screen_shake;
    }

    void steer() {
        const Pointer pointer{canvas_.size(), canvas_.pointer(), ImGui::GetIO().WantCaptureMouse};
        if (spectator_) {
            steer_replay(spectator_->steer(devices_, settings().input, pointer, viewpoint_));
        } else {
            pilot_->steer(devices_, settings().input, pointer, viewpoint_);
            viewpoint_.is_photo = devices_.pressed(settings().input.bindings, input::Action::photo);
        }
        if (devices_.menu().pause) {
            screens_.pause();
        }
    }

    void steer_replay(std::optional<input::Action> asked) {
        viewpoint_.is_photo = asked == input::Action::photo;
        if (asked == input::Action::replay_pause && game_.replay_has_run_out()) {
            note_problem_in([this] { restart(); });
        } else if (asked == input::Action::hide_interface) {
            const std::string button = hud_view().button_for(*asked);
            toast_.show(
                spectator_ && spectator_->hides_interface() ? button + " shows the interface again" : "",
                2.0F);
        }
    }

    /// A replay that goes astray ends the program only if a flag asked for it.
    void advance_or_leave_replay() {
        if (!game_.is_replay_from_menu()) {
            advance();
        } else if (std::string problem = problem_in([this] { advance(); }); !problem.empty()) {
            profile_.notices.push_back(std::move(problem));
            start(new_run(options_, modes::title));
        }
    }

    void advance() {
        const bool steps = rate() == 0.0F && pilot_->needs_tick();
        const int ticks = steps ? 1 : clock_.advance(viewpoint_.seconds, rate(), spectator_.has_value());
        const double began = trace::now();
        for (int tick = 0; tick < ticks && !game_.out_of_ticks() && !game_.replay_has_run_out(); ++tick) {
            if (tick >= TickClock::most_ticks_a_frame && trace::now() > began + most_seconds_ticking) {
                break;
            }
            if (std::optional<ui::RunSummary> summary =
                    keeper_.observe(game_.tick(pilot_->next_controls()))) {
                screens_.show_summary(std::move(*summary));
            }
            view::play_events(game_.world(), mixer_);
        }
        viewpoint_.tick_blend = clock_.blend();
        if (clock_.is_behind() && !mode().is_backdrop && !spectator_ &&
            !std::exchange(told_of_slowness_, true)) {
            profile_.notices.emplace_back(slowness_notice);
        }
    }

    ui::HudView hud_view() {
        return {.world = game_.world(),
                .camera = game_.look().camera,
                .bindings = settings().input.bindings,
                .device = devices_.in_use(),
                .tick_blend = viewpoint_.tick_blend,
                .hints = settings().hints && game_.played_by_person(),
                .layout = mode().hud,
                .from_above = game_.overhead().is_up(),
                .prompts = !spectator_};
    }

    void show_hud() {
        const ui::HudView view = hud_view();
        if (spectator_) {
            spectator_->draw(canvas_, view);
            return;
        }
        game_.hud().draw(canvas_, view);
        pilot_->draw(canvas_, view);
        if (!pilot_->shows_profiler) {
            return;
        }
        const rules::HeadCount& heads = view.world.toolbox.heads;
        const std::uint32_t zombies_alive =
            view.world.toolbox.tools.empty() ? view.world.events.alive : heads.zombies;
        const ui::SandboxPanel::Readings readings{zombies_alive, game_.renderer().recent_counts(),
                                                  game_.timer()};
        if (const auto zombies = panel_.show(readings, game_.look(), game_.rig().mode, settings().quality,
                                             pilot_->shows_profiler)) {
            panel_.problem = problem_in([&] { restart(zombies); });
            pilot_->shows_profiler = true;
        }
    }

    void show_times() {
        if (devices_.raw().pressed[GLFW_KEY_F3]) {
            times_ = times_ ? std::nullopt : std::optional(ui::TimeGraphs());
        }
        if (times_) {
            times_->record(viewpoint_.seconds, game_.timer().times());
            times_->show_as_overlay();
        }
    }

    /// Dialogs take every key and click, however slow the frames are.
    void route_input() {
        if (std::exchange(input_is_queued_, dialogs_.showing()) != dialogs_.showing()) {
            window_.queue_input(input_is_queued_);
        }
    }

    void take_dropped_file() {
        const std::optional<std::string> file = window_.take_dropped_file();
        if (file && mode().is_backdrop && !dialogs_.showing()) {
            open_level(*file);
        } else if (file && !mode().is_backdrop) {
            toast_.show("To open a file, drop it on the main menu", 4.0F);
        }
    }

    /// It becomes the level of every run, and shows behind the menu.
    void open_level(const std::filesystem::path& path) {
        const Options chosen = with_level_file(options_, absolute_path(path).string());
        const auto run = std::make_shared<PreparedRun>();
        editor::read_with_progress(
            dialogs_, path,
            [run, chosen](const osm::Progress& progress) {
                *run = new_run(chosen, modes::title, {}, progress);
            },
            [this, run, chosen] {
                const Options before = std::exchange(options_, chosen);
                try {
                    start(std::move(*run));
                } catch (...) {
                    options_ = before;
                    throw;
                }
            });
    }

    void handle(ui::MenuRequest request) {
        using ui::MenuRequest;
        if ((request == MenuRequest::quit || request == MenuRequest::title) && !keeper_.may_leave()) {
            return;
        }
        if (request == MenuRequest::quit || request == MenuRequest::editor) {
            exit_ = request == MenuRequest::quit ? WindowExit::quit : WindowExit::editor;
        } else if (request == MenuRequest::list_replays) {
            screens_.show_replays(keeper_.last_runs().list());
        } else if (request == MenuRequest::open_level) {
            editor::browse_for_level(dialogs_,
                                     game_.run().level.folder.empty() ? "." : game_.run().level.folder,
                                     [this](const std::filesystem::path& path) { open_level(path); });
        } else if (request == MenuRequest::close_level) {
            options_ = with_level_file(options_, std::nullopt);
            note_problem_in([this] { start(new_run(options_, modes::title)); });
        } else if (request != MenuRequest::none) {
            note_problem_in([&] { start_requested(request); });
        }
    }

    void start_requested(ui::MenuRequest request) {
        const store::Bookmark* bookmark = keeper_.bookmark();
        if (request == ui::MenuRequest::restart) {
            restart();
        } else if (request == ui::MenuRequest::title) {
            start(new_run(options_, modes::title));
        } else if (request == ui::MenuRequest::watch) {
            start(watched_run(screens_.chosen_replay()));
        } else if (request == ui::MenuRequest::resume_siege) {
            start(loaded_run(saved_run_file()));
        } else if (request == ui::MenuRequest::resume_story && bookmark != nullptr) {
            start(resumed_run(options_, *bookmark));
        } else {
            // With the title's seed, a run is in the city that is behind the menu.
            const modes::Mode& chosen =
                request == ui::MenuRequest::start ? screens_.chosen_mode() : modes::story;
            // A town without objectives has no story, and leaves the usual one in the menu.
            const bool lacks_story =
                chosen.has_checkpoints && options_.town && options_.town->story->goals.empty();
            start(new_run(lacks_story ? with_level_file(options_, std::nullopt) : options_, chosen,
                          game_.run().setup.seed));
            if (mode().hud == modes::HudLayout::tools) {
                pilot_->change_view();
            }
        }
    }

    void start(PreparedRun run) {
        apply_choices(run, options_, settings());
        for (std::string& notice : std::exchange(run.notices, {})) {
            note_once(std::move(notice));
        }
        game_.start(std::move(run));
        options_.town = game_.run().town ? game_.run().town : options_.town;
        reset_for_run();
    }

    void restart(std::optional<std::uint32_t> zombies = {}) {
        game_.restart(zombies);
        const std::optional<Spectator> watching = spectator_;  // Its speed and camera stay.
        reset_for_run();
        spectator_ = watching;
    }

    void reset_for_run() {
        profile_.save_settings();
        mixer_.stop_all();
        pilot_.emplace(game_);
        spectator_ = game_.run().replay ? std::optional(Spectator(game_)) : std::nullopt;
        viewpoint_.camera.reset();
        clock_ = {};
        told_of_slowness_ = false;
        keeper_.begin();
        panel_.set_zombies(game_.run().setup.zombies);
        screens_.set_run(mode(), spectator_   ? ui::RunKind::replay
                                 : is_trial() ? ui::RunKind::trial
                                              : ui::RunKind::played);
        if (mode().is_backdrop) {
            const store::Bookmark* bookmark = keeper_.bookmark();
            std::error_code unreadable;
            screens_.set_level(options_.level ? std::optional(game_.run().level.name) : std::nullopt);
            screens_.show_title(horde_sizes(options_, *modes::playable.front(), game_.run().level),
                                bookmark != nullptr ? std::optional(bookmark->objective) : std::nullopt,
                                std::filesystem::exists(saved_run_file(), unreadable));
        } else {
            screens_.close();
        }
    }

    void print_notices() {
        for (std::string& notice : keeper_.last_runs().take_notices()) {
            profile_.notices.push_back(std::move(notice));
        }
        for (const std::string& message : photos_.take_messages()) {
            fmt::print(stderr, "shamble: {}\n", message);
            toast_.show(as_utf8(message), 4.0F);
        }
        for (; notices_printed_ < profile_.notices.size(); ++notices_printed_) {
            fmt::print(stderr, "shamble: {}\n", profile_.notices[notices_printed_]);
            game_.hud().warn(as_utf8(profile_.notices[notices_printed_]));
        }
    }

    Options options_;  ///< with the level that the menu has opened
    app::Window& window_;

    store::Profile profile_ = profile_with_flags(options_);
    audio::Mixer mixer_;
    QualityKeeper quality_{profile_};
    Game game_{options_, quality_.quality()};
    RunKeeper keeper_{options_, game_, profile_};
    BackgroundWrites photos_;
    ui::Canvas canvas_;
    ui::Screens screens_{profile_};
    ui::SandboxPanel panel_;
    ui::Toast toast_;
    editor::Dialogs dialogs_;
    std::optional<ui::TimeGraphs> times_;  ///< while they are shown
    input::Devices devices_;
    std::optional<Pilot> pilot_;          ///< of the run
    std::optional<Spectator> spectator_;  ///< who steers in its place, in a replay
    TickClock clock_;
    Viewpoint viewpoint_{.size = options_.size};
    std::size_t notices_printed_ = 0;
    bool told_of_slowness_ = false;
    bool input_is_queued_ = false;
    std::optional<WindowExit> exit_;
};

}  // namespace

WindowExit run_in_window(app::Window& window, const Options& options, PreparedRun first) {
    return Application(window, options, std::move(first)).run();
}

}  // namespace shamble::game
