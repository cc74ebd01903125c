#include "game/application.hpp"

#include <imgui.h>

#include "app/gamepads.hpp"
#include "core/error.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"

#include "game/pilot.hpp"
#include "game/tick_clock.hpp"
#include "game/ui/sandbox_panel.hpp"
#include "game/ui/screens.hpp"
#include "game/view/world_sounds.hpp"
#include "render/auto_quality.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::game {
namespace {

constexpr const char* slowness_notice =
    "This machine can't keep time, so the game runs slowly. "
    "Try a smaller horde, or a lower quality or render scale in Settings.";
constexpr int ticks_before_summary = rules::ticks_in(1.5F);

std::filesystem::path gamepads_file() {
    return config_folder() / "gamecontrollerdb.txt";
}

/// Returns what was wrong, if anything.
std::string problem_in(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    } catch (const DeviceError& error) {
        return error.what();
    }
    return {};
}

class Application {
public:
    Application(app::Window& window, const Options& options, PreparedRun first)
        : options_(options),
          window_(window),
          chosen_quality_(options.quality.value_or(settings().quality), settings().render_scale),
          game_(options, quality()) {
        settings().quality = chosen_quality_.first;
        settings().difficulty = options.difficulty.value_or(settings().difficulty);
        settings().zombies = options.zombies ? options.zombies : settings().zombies;
        profile_.keep_unsaved();
        note_problem_in([] { app::add_gamepad_mappings(gamepads_file()); });
        start(std::move(first));
    }

    WindowExit run() {
        for (double last = trace::now(); !exit_;) {
            const app::Input raw = window_.poll();
            const double now = trace::now();
            viewpoint_.seconds = static_cast<float>(now - std::exchange(last, now));
            devices_.update(ImGui::GetIO().WantTextInput ? app::Input{} : raw, viewpoint_.seconds);
            if ((devices_.interrupted() || !window_.visible()) && game_.played_by_person() &&
                mode().is_contest) {
                screens_.pause();
            }
            if (window_.visible()) {
                frame();
            }
            mixer_.set_paused(screens_.holds_game() || !window_.visible() || pilot_->rate() == 0.0F);
            note_problem_in([this] { mixer_.update(viewpoint_.seconds); });
            note_unknown_gamepad();
            if (game_.out_of_ticks() || (window_.take_close_request() && may_leave())) {
                exit_ = WindowExit::quit;
            } else if (is_trial() && raw.pressed[GLFW_KEY_F5]) {
                exit_ = WindowExit::editor;
            }
        }
        window_.capture_mouse(false);
        profile_.save_settings();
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
            advance();
        }
        view::play_loops(game_.world(), mixer_);
        draw();

        if (in_menu) {
            handle(screens_.show(canvas_, devices_, mixer_));
        } else {
            show_hud();
        }
        show_times();
        window_.capture_mouse(!screens_.showing() && pilot_->captures_mouse());
        window_.end_frame();
        print_notices();
    }

    render::Quality quality() const {
        const auto [level, render_scale] = chosen_quality_;
        render::Quality quality =
            level == render::QualityLevel::automatic ? auto_quality_.quality() : render::Quality::of(level);
        quality.resolution = render_scale.value_or(quality.resolution);
        return quality;
    }

    /// Only a change applies a preset, so that the sandbox's panel can move its numbers.
    void apply_quality() {
        const std::pair wanted(settings().quality, settings().render_scale);
        const auto before = std::exchange(chosen_quality_, wanted);
        is_calibrating_ = is_calibrating_ || before != wanted;
        if (settings().quality == render::QualityLevel::automatic && is_calibrating_) {
            auto_quality_.update(game_.timer().times(), viewpoint_.seconds);
        } else if (before == wanted) {
            return;
        }
        if (std::string problem = problem_in([this] { game_.set_quality(quality()); }); !problem.empty()) {
            profile_.notices.push_back(std::move(problem));
            std::tie(settings().quality, settings().render_scale) = chosen_quality_ = before;
        }
    }

    /// A higher quality takes its memory only when it is drawn. If there is none, the last one stays.
    void draw() {
        if (std::string problem = problem_in([this] { game_.present(viewpoint_); }); !problem.empty()) {
            profile_.notices.push_back(std::move(problem));
            drawn_quality_.small_atlases = game_.look().quality.small_atlases;
            game_.set_quality(drawn_quality_);
            is_calibrating_ = false;
            game_.present(viewpoint_);
        }
        drawn_quality_ = game_.look().quality;
    }

    void apply_settings() {
        apply_quality();
        window_.set_full_screen(settings().full_screen);
        mixer_.set_volume(settings().volume);
        viewpoint_.size = glm::clamp(window_.framebuffer_size(), 1, render::largest_picture_side);
        viewpoint_.field_of_view = glm::radians(settings().field_of_view);
        viewpoint_.shake = screens_.holds_game() || pilot_->rate() == 0.0F ? 0.0F : settings().screen_shake;
    }

    void steer() {
        pilot_->steer(devices_, settings().input,
                      {canvas_.size(), canvas_.pointer(), ImGui::GetIO().WantCaptureMouse}, viewpoint_);
        if (devices_.menu().pause) {
            screens_.pause();
        }
    }

    void advance() {
        const rules::World& world = game_.world();
        const bool paused = pilot_->rate() == 0.0F;
        int ticks = paused && pilot_->needs_tick() ? 1 : clock_.advance(viewpoint_.seconds, pilot_->rate());
        for (; ticks > 0 && !game_.out_of_ticks(); --ticks) {
            const bool was_playing = world.outcome == rules::RunOutcome::playing;
            game_.tick(pilot_->next_controls());
            view::play_events(world, mixer_);
            if (world.story_state.reached && is_kept() && world.has_event(rules::EventKind::checkpoint)) {
                bookmarks_.keep(game_.run().setup, game_.run().level, *world.story_state.reached);
            }
            if (was_playing && world.outcome != rules::RunOutcome::playing) {
                show_summary(world);
            }
        }
        viewpoint_.tick_blend = clock_.blend();
        if (clock_.is_behind() && !mode().is_backdrop && !std::exchange(told_of_slowness_, true)) {
            profile_.notices.emplace_back(slowness_notice);
        }
        if (summary_ && world.tick >= world.stats.ticks_played + ticks_before_summary) {
            screens_.show_summary(*summary_);
            summary_.reset();
        }
    }

    /// Whether the run leaves a score or checkpoints.
    bool is_kept() const { return game_.played_by_person() && !is_trial(); }

    void show_summary(const rules::World& world) {
        const modes::RunSetup& setup = game_.run().setup;
        const store::Score score = store::Score::of(world, setup);
        summary_ = {score,
                    world.objective.text,
                    world.stats.most_kills_a_tick,
                    setup.seed,
                    is_kept() && mode().points != nullptr ? profile_.add_score(mode(), score) : std::nullopt,
                    world.siege,
                    world.toolbox.history,
                    world.toolbox.heads};
        if (is_kept() && mode().has_checkpoints && score.won) {
            bookmarks_.forget(setup.level);
        }
    }

    void show_hud() {
        const ui::HudView view{.world = game_.world(),
                               .camera = game_.look().camera,
                               .bindings = settings().input.bindings,
                               .device = devices_.in_use(),
                               .tick_blend = viewpoint_.tick_blend,
                               .hints = settings().hints && game_.played_by_person(),
                               .layout = mode().hud,
                               .from_above = game_.overhead().is_up()};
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

    /// Saves a siege that is under way. If that fails it says so, and lets only a second try leave.
    bool may_leave() {
        if (!is_kept() || options_.save || !rules::can_be_saved(game_.world()) || failed_to_save_) {
            return true;
        }
        const std::string problem = problem_in([this] {
            std::error_code reported_by_the_write;
            std::filesystem::create_directories(data_folder(), reported_by_the_write);
            save_run(saved_run_file(), game_.run().setup, game_.run().level, game_.session());
        });
        failed_to_save_ = !problem.empty();
        if (failed_to_save_) {
            profile_.notices.push_back(problem + ". Leave again to go without saving.");
        }
        return !failed_to_save_;
    }

    void handle(ui::MenuRequest request) {
        using ui::MenuRequest;
        if ((request == MenuRequest::quit || request == MenuRequest::title) && !may_leave()) {
            return;
        }
        if (request == MenuRequest::quit || request == MenuRequest::editor) {
            exit_ = request == MenuRequest::quit ? WindowExit::quit : WindowExit::editor;
        } else if (request != MenuRequest::none) {
            note_problem_in([&] { start_requested(request); });
        }
    }

    void start_requested(ui::MenuRequest request) {
        const store::Bookmark* bookmark = bookmarks_.find(options_.level);
        if (request == ui::MenuRequest::restart) {
            restart();
        } else if (request == ui::MenuRequest::title) {
            start(new_run(options_, modes::title));
        } else if (request == ui::MenuRequest::resume_siege) {
            start(loaded_run(saved_run_file()));
        } else if (request == ui::MenuRequest::resume_story && bookmark != nullptr) {
            start(resumed_run(options_, *bookmark));
        } else {
            // With the title's seed, a run is in the city that is behind the menu.
            const modes::Mode& chosen =
                request == ui::MenuRequest::start ? screens_.chosen_mode() : modes::story;
            start(new_run(options_, chosen, game_.run().setup.seed));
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
        reset_for_run();
    }

    void restart(std::optional<std::uint32_t> zombies = {}) {
        game_.restart(zombies);
        reset_for_run();
    }

    void reset_for_run() {
        profile_.save_settings();
        mixer_.stop_all();
        pilot_.emplace(game_);
        clock_ = {};
        told_of_slowness_ = failed_to_save_ = false;
        summary_.reset();
        panel_.set_zombies(game_.run().setup.zombies);
        screens_.set_run(mode(), is_trial());
        if (mode().is_backdrop) {
            const store::Bookmark* bookmark = bookmarks_.find(options_.level);
            std::error_code unreadable;
            screens_.show_title(horde_sizes(options_, *modes::playable.front(), game_.run().level),
                                bookmark != nullptr ? std::optional(bookmark->objective) : std::nullopt,
                                std::filesystem::exists(saved_run_file(), unreadable));
        } else {
            screens_.close();
        }
    }

    void print_notices() {
        for (; notices_printed_ < profile_.notices.size(); ++notices_printed_) {
            fmt::print(stderr, "shamble: {}\n", profile_.notices[notices_printed_]);
            game_.hud().warn(as_utf8(profile_.notices[notices_printed_]));
        }
    }

    const Options& options_;
    app::Window& window_;

    store::Profile profile_{config_folder(), data_folder()};
    store::Bookmarks bookmarks_{data_folder(), profile_.notices};

    audio::Mixer mixer_;
    render::AutoQuality auto_quality_ =
        gpu::device().software ? render::AutoQuality::in_software() : render::AutoQuality();
    std::pair<render::QualityLevel, std::optional<float>> chosen_quality_;  ///< and the render scale
    render::Quality drawn_quality_ = quality();
    bool is_calibrating_ = true;
    Game game_;
    ui::Canvas canvas_;
    ui::Screens screens_{profile_};
    ui::SandboxPanel panel_;
    std::optional<ui::TimeGraphs> times_;  ///< while they are shown
    input::Devices devices_;
    std::optional<Pilot> pilot_;  ///< of the run
    TickClock clock_;
    Viewpoint viewpoint_{.size = options_.size};
    std::optional<ui::RunSummary> summary_;  ///< of a run that has just ended
    std::size_t notices_printed_ = 0;
    bool told_of_slowness_ = false;
    bool failed_to_save_ = false;
    std::optional<WindowExit> exit_;
};

}  // namespace

WindowExit run_in_window(app::Window& window, const Options& options, PreparedRun first) {
    return Application(window, options, std::move(first)).run();
}

}  // namespace shamble::game
