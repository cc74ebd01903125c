#include "game/application.hpp"

#include <imgui.h>

#include "core/error.hpp"
#include "core/trace.hpp"
#include "core/user_folders.hpp"
#include "game/tick_clock.hpp"
#include "game/ui/sandbox_panel.hpp"
#include "game/ui/screens.hpp"
#include "game/view/soundscape.hpp"
#include "gpu/window.hpp"
#include "render/auto_quality.hpp"

namespace shamble::game {
namespace {

using store::Mode;

constexpr int ticks_before_summary = rules::ticks_in(1.5F);
constexpr std::uint32_t title_zombies = 160;

class Application {
public:
    Application(const Options& options, Opening opening)
        : options_(options),
          first_setup_(opening.setup),
          window_("Shamble", options.size, options.device),
          game_(options, std::move(opening)) {
        settings().quality = options.quality.value_or(settings().quality);
        settings().difficulty = options.difficulty.value_or(settings().difficulty);
        settings().zombies = options.zombies ? options.zombies : settings().zombies;
        profile_.keep_unsaved();
        if (options.replay) {
            begin(first_setup_);
        } else {
            begin(setup_for(first_setup_.mode, first_setup_.seed));
        }
    }

    void run() {
        for (double last = trace::now(); !quitting_;) {
            const gpu::Input raw = window_.poll();
            const double now = trace::now();
            viewpoint_.seconds = static_cast<float>(now - std::exchange(last, now));
            devices_.update(ImGui::GetIO().WantTextInput ? gpu::Input{} : raw, viewpoint_.seconds);
            if ((devices_.interrupted() || !window_.visible()) && game_.played_by_person() &&
                mode() == Mode::horde) {
                screens_.pause();
            }
            if (window_.visible()) {
                frame();
            }
            mixer_.set_paused(screens_.holds_game() || !window_.visible());
            mixer_.update(viewpoint_.seconds);
            quitting_ =
                quitting_ || window_.take_close_request() || (mode() != Mode::title && game_.out_of_ticks());
        }
        profile_.save_settings();
        print_notices();
        game_.conclude(viewpoint_);
    }

private:
    store::Settings& settings() { return profile_.settings; }
    Mode mode() const { return game_.session().setup().mode; }

    void frame() {
        const trace::Scope scope("frame");
        window_.begin_frame();
        apply_settings();
        const bool in_menu = screens_.showing();
        if (!in_menu) {
            steer();
        }
        if (!screens_.holds_game()) {
            advance();
        }
        view::play_surroundings(game_.world(), mixer_);
        game_.draw(viewpoint_);
        game_.renderer().present(viewpoint_.size);

        canvas_.begin();
        if (in_menu) {
            obey(screens_.show(canvas_, devices_, mixer_));
        } else {
            show_hud();
        }
        window_.capture_mouse(!screens_.showing() && game_.played_by_person() &&
                              (mode() != Mode::sandbox || looking_round_));
        window_.end_frame();
        print_notices();
    }

    void apply_settings() {
        if (quality_ != settings().quality) {
            quality_ = settings().quality;
            game_.set_quality(render::Quality::of(settings().quality));
        }
        if (quality_ == render::QualityLevel::automatic) {
            auto_quality_.update(game_.timer().times(), viewpoint_.seconds);
            game_.set_quality(auto_quality_.quality());
        }
        window_.set_full_screen(settings().full_screen);
        mixer_.set_volume(settings().volume);
        viewpoint_.size = glm::clamp(window_.framebuffer_size(), 1, render::largest_picture_side);
        viewpoint_.field_of_view = glm::radians(settings().field_of_view);
        viewpoint_.shake = screens_.holds_game() ? 0.0F : settings().screen_shake;
    }

    /// In the sandbox the mouse is the panel's until a click on the picture.
    void steer() {
        const input::MenuInput& menu = devices_.menu();
        const bool has_mouse = mode() != Mode::sandbox || looking_round_;
        const bool over_panel = !has_mouse && ImGui::GetIO().WantCaptureMouse;
        pilot_.read(devices_, settings().input, viewpoint_.seconds, has_mouse);
        viewpoint_.gaze = pilot_.gaze();
        if (menu.pause && !(looking_round_ && menu.back)) {
            screens_.pause();
        }
        looking_round_ = mode() == Mode::sandbox && (looking_round_ || (menu.click && !over_panel)) &&
                         !menu.pause && devices_.raw().focused;

        view::CameraRig& rig = game_.rig();
        rig.zoom(over_panel ? 0.0F : devices_.raw().scroll);
        if (devices_.pressed(settings().input.bindings, input::Action::camera)) {
            // A view from the air would give away where the horde is.
            const int cameras = mode() == Mode::horde && game_.played_by_person() ? 2 : 3;
            rig.mode = static_cast<view::CameraMode>((static_cast<int>(rig.mode) + 1) % cameras);
        }
        if (devices_.pressed(settings().input.bindings, input::Action::inventory)) {
            game_.hud().toggle_inventory();
        }
    }

    void advance() {
        const rules::World& world = game_.world();
        for (int ticks = clock_.advance(viewpoint_.seconds);
             ticks > 0 && (mode() == Mode::title || !game_.out_of_ticks()); --ticks) {
            const bool was_playing = world.outcome == rules::Outcome::playing;
            game_.tick(mode() == Mode::title ? rules::Controls{} : pilot_.next_controls());
            view::play_happenings(world, mixer_);
            if (was_playing && world.outcome != rules::Outcome::playing) {
                const store::Score score = store::Score::of(world, game_.session().setup().zombies);
                summary_ = {score, world.objective.text, world.tally.best_blow, game_.session().setup().seed,
                            game_.played_by_person() ? profile_.add_score(score) : std::nullopt};
            }
        }
        viewpoint_.tick_blend = clock_.blend();
        if (summary_ && world.tick >= world.tally.ticks_played + ticks_before_summary) {
            screens_.sum_up(*summary_);
            summary_.reset();
        }
    }

    void show_hud() {
        game_.hud().draw(canvas_, {.world = game_.world(),
                                   .camera = game_.look().camera,
                                   .bindings = settings().input.bindings,
                                   .device = devices_.in_use(),
                                   .tick_blend = viewpoint_.tick_blend,
                                   .hints = settings().hints && game_.played_by_person(),
                                   .weapons_only = mode() == Mode::sandbox});
        if (mode() != Mode::sandbox) {
            return;
        }
        const ui::SandboxPanel::Readings readings{game_.world().events.alive,
                                                  game_.renderer().recent_counts(), game_.timer()};
        if (const auto zombies = panel_.show(readings, game_.look(), game_.rig().mode, settings().quality)) {
            store::RunSetup setup = game_.session().setup();
            setup.zombies = *zombies;
            panel_.problem = try_to_begin(setup);
        }
    }

    void obey(ui::Request request) {
        const store::RunSetup current = game_.session().setup();
        std::string problem;
        if (request == ui::Request::horde || request == ui::Request::sandbox) {
            problem = try_to_begin(
                setup_for(request == ui::Request::horde ? Mode::horde : Mode::sandbox, current.seed));
        } else if (request == ui::Request::restart) {
            problem = try_to_begin(current);
        } else if (request == ui::Request::title) {
            problem = try_to_begin(setup_for(Mode::title, options_.seed.value_or(fresh_seed())));
        }
        if (!problem.empty()) {
            profile_.notices.push_back(problem);
        }
        quitting_ = request == ui::Request::quit;
    }

    store::RunSetup setup_for(Mode wanted, std::uint64_t seed) {
        store::RunSetup setup{wanted,
                              options_.level.value_or(default_level(wanted)),
                              options_.cell_size,
                              0,
                              seed,
                              settings().difficulty};
        const std::uint32_t suitable = suitable_horde(wanted, game_.level());
        if (wanted == Mode::title) {
            setup.zombies = std::min(title_zombies, suitable);
        } else if (wanted == Mode::sandbox) {
            // From the menu, the level at hand is not yet the sandbox's.
            const bool same_level = options_.level || first_setup_.mode == Mode::sandbox;
            setup.zombies =
                options_.zombies.value_or(same_level ? suitable : suitable_horde(wanted, level_for(setup)));
        } else {
            const bool asked_for = options_.zombies && settings().zombies == options_.zombies;
            setup.zombies = asked_for ? *options_.zombies
                                      : std::min(settings().zombies.value_or(suitable), largest_horde());
        }
        return setup;
    }

    std::uint32_t largest_horde() const {
        return std::max(3 * room_in(game_.level()), options_.zombies.value_or(0));
    }

    void begin(const store::RunSetup& setup) {
        game_.start(setup);
        profile_.save_settings();
        mixer_.stop_all();
        pilot_ = {};
        viewpoint_.gaze = {};
        clock_ = {};
        summary_.reset();
        panel_.set_zombies(setup.zombies);
        if (setup.mode == Mode::title) {
            screens_.show_title({suitable_horde(Mode::horde, game_.level()), largest_horde()});
        } else {
            screens_.close();
        }
    }

    /// Returns what was wrong, if anything.
    std::string try_to_begin(const store::RunSetup& setup) {
        try {
            begin(setup);
        } catch (const InputError& error) {
            return error.what();
        } catch (const DeviceError& error) {
            return error.what();
        }
        return {};
    }

    void print_notices() {
        for (; notices_printed_ < profile_.notices.size(); ++notices_printed_) {
            fmt::print(stderr, "shamble: {}\n", profile_.notices[notices_printed_]);
        }
    }

    const Options& options_;
    store::RunSetup first_setup_;
    gpu::Window window_;
    store::Profile profile_{config_folder(), data_folder()};
    audio::Mixer mixer_;
    Game game_;
    ui::Canvas canvas_;
    ui::Screens screens_{profile_};
    ui::SandboxPanel panel_;
    input::Devices devices_;
    input::Pilot pilot_;
    TickClock clock_;
    Viewpoint viewpoint_{.size = options_.size};
    std::optional<render::QualityLevel> quality_;
    render::AutoQuality auto_quality_;
    std::optional<ui::Summary> summary_;  ///< of a run that has just ended
    std::size_t notices_printed_ = 0;
    bool looking_round_ = false;
    bool quitting_ = false;
};

}  // namespace

void run_in_window(const Options& options, Opening opening) {
    Application(options, std::move(opening)).run();
}

}  // namespace shamble::game
