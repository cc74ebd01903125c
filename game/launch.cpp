#include "game/launch.hpp"

#include <imgui.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "content/level_file.hpp"
#include "core/error.hpp"
#include "core/progress.hpp"
#include "core/trace.hpp"
#include "game/session.hpp"
#include "game/tick_clock.hpp"
#include "game/ui/sandbox_panel.hpp"
#include "game/view/stage.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/window.hpp"

namespace shamble::game {
namespace {

class Sandbox {
public:
    Sandbox(const Options& options, Level level, const view::Cast& cast)
        : options_(options),
          scene_(scene_of(std::move(level), options.zombies)),
          stage_(cast, timer_),
          rig_(options.camera, scene_.horde) {
        session_.emplace(scene_, timer_);
        stage_.set_level(scene_.level);
        look_.quality = render::Quality::of(quality());
        look_.quality.crowd.draw = options.crowd_draw;
        look_.channel = options.channel;
    }

    void run_headless() {
        ProgressBar progress("Playing");
        while (!finished()) {
            session_->tick({});
            progress.show(static_cast<double>(session_->world().tick) /
                          static_cast<double>(options_.ticks.value_or(1)));
        }
    }

    void run_in(gpu::Window& window) {
        ui::SandboxPanel panel(scene_.definition.capacity, quality());
        input::Devices devices;
        TickClock clock;
        bool captured = false;
        for (double last = trace::now(); !finished() && !window.take_close_request();) {
            const gpu::Input raw = window.poll();
            const auto seconds = static_cast<float>(trace::now() - std::exchange(last, trace::now()));
            if (!window.visible()) {
                continue;
            }
            devices.update(ImGui::GetIO().WantTextInput ? gpu::Input{} : raw, seconds);
            window.begin_frame();
            const bool over_panel = !captured && ImGui::GetIO().WantCaptureMouse;
            pilot_.read(devices, preferences_, seconds, captured);
            captured =
                (captured || (devices.menu().click && !over_panel)) && !devices.menu().pause && raw.focused;
            window.capture_mouse(captured);
            rig_.zoom(over_panel ? 0.0F : raw.scroll);
            if (devices.pressed(preferences_.bindings, input::Action::camera)) {
                rig_.mode = static_cast<view::CameraMode>((static_cast<int>(rig_.mode) + 1) % 3);
            }
            for (int ticks = clock.advance(seconds); ticks > 0 && !finished(); --ticks) {
                session_->tick(pilot_.next_controls());
            }
            size_ = window.framebuffer_size();
            draw(size_, clock.blend(), seconds);
            stage_.renderer().present(size_);
            show(panel);
            window.end_frame();
        }
    }

    void report() {
        const sim::Crowd& crowd = session_->crowd();
        const glm::vec2 player = session_->world().player_place().ground();
        nlohmann::ordered_json json{{"renderer", gpu::device().renderer},
                                    {"ticks", crowd.ticks()},
                                    {"outcome", "playing"},
                                    {"wave", 0},
                                    {"alive", crowd.alive()},
                                    {"kills", 0},
                                    {"health", 100},
                                    {"player", {player.x, player.y}},
                                    {"state_hash", fmt::format("{:016x}", crowd.state_hash())}};
        if (options_.screenshot) {
            draw(size_, 1.0F, 0.0F);
            save_png(*options_.screenshot, stage_.renderer().picture());
            const render::DrawnCounts drawn = stage_.renderer().counts();
            json["drawn"] = {{"mesh", drawn.mesh}, {"quad", drawn.quad}, {"splat", drawn.splat}};
        }
        timer_.finish();
        json["passes"] = nlohmann::ordered_json::object();
        for (const gpu::PassTime& pass : timer_.times()) {
            json["passes"][std::string(pass.name)] = pass.mean_ms();
        }
        json["gpu_bytes"] = gpu::allocated_bytes();
        if (options_.json) {
            fmt::print("{}\n", json.dump());
        }
    }

private:
    bool finished() const { return options_.ticks && session_->world().tick >= *options_.ticks; }

    render::QualityLevel quality() const {
        return options_.quality.value_or(options_.headless ? render::QualityLevel::high
                                                           : render::QualityLevel::automatic);
    }

    scenes::Scene scene_of(Level level, std::optional<std::uint32_t> zombies) const {
        const float open_area =
            static_cast<float>(std::ranges::count(level.walls, 0)) * level.cell_size * level.cell_size;
        const auto suitable =
            static_cast<std::uint32_t>(std::min(gpu::device().software ? 5000.0F : 100'000.0F, open_area));
        return scenes::sandbox(std::move(level), zombies.value_or(suitable), options_.seed.value_or(1));
    }

    void show(ui::SandboxPanel& panel) {
        const auto zombies = panel.show(
            {session_->world().events.alive, stage_.renderer().recent_counts(), timer_}, look_, rig_.mode);
        if (!zombies) {
            return;
        }
        panel.problem.clear();
        try {
            scenes::Scene scene = scene_of(scene_.level, zombies);
            session_ = Session(scene, timer_);
            scene_ = std::move(scene);
            rig_ = view::CameraRig(rig_.mode, scene_.horde);
        } catch (const std::runtime_error& error) {
            panel.problem = error.what();
        }
    }

    void draw(glm::ivec2 size, float blend, float seconds) {
        const rules::World& world = session_->world();
        const view::Subject subject{.feet = world.player_place().between_ticks(blend),
                                    .gaze = pilot_.gaze(),
                                    .aspect = static_cast<float>(size.x) / static_cast<float>(size.y)};
        look_.camera = options_.eye && options_.look_at ? view::looking_at(*options_.eye, *options_.look_at)
                                                        : rig_.follow(subject, world.terrain, seconds);
        look_.zombies = session_->crowd().textures();
        look_.corpses = session_->crowd().corpses();
        if (look_.overlays.flow) {
            look_.overlays.flow = session_->crowd().flow();
        }
        look_.tick = static_cast<std::uint32_t>(world.tick);
        look_.tick_blend = blend;
        stage_.draw(world, look_, size);
    }

    const Options& options_;
    glm::ivec2 size_ = options_.size;
    gpu::PassTimer timer_;
    scenes::Scene scene_;
    std::optional<Session> session_;
    view::Stage stage_;
    view::CameraRig rig_;
    input::Preferences preferences_;
    input::Pilot pilot_;
    render::Frame look_;
};

}  // namespace

void launch(const Options& options) {
    check_options(options);
    if (options.mode != Mode::sandbox || options.autoplay || options.record || options.replay) {
        throw InputError("only --mode sandbox is in this version, without --autoplay, --record or --replay");
    }
    Level level = load_level(options.level.value_or("town"), options.cell_size);
    const view::Cast cast = view::load_cast(options.characters);
    if (options.headless) {
        const gpu::HeadlessContext context(options.device);
        Sandbox sandbox(options, std::move(level), cast);
        sandbox.run_headless();
        sandbox.report();
    } else {
        gpu::Window window("Shamble", options.size, options.device);
        Sandbox sandbox(options, std::move(level), cast);
        sandbox.run_in(window);
        sandbox.report();
    }
}

}  // namespace shamble::game
