#include "game/spectator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/ui/replay_bar.hpp"
#include "game/view/film_cameras.hpp"

namespace shamble::game {
namespace {

constexpr int slowest_replay = -4;
constexpr int fastest_replay = 3;

}  // namespace

Spectator::Spectator(Game& game) : game_(&game) {}

std::optional<input::Action> Spectator::steer(const input::Devices& devices,
                                              const input::Preferences& preferences, const Pointer& pointer,
                                              Viewpoint& viewpoint) {
    using enum input::Action;
    std::optional<input::Action> asked;
    const std::optional<input::Action> clicked =
        devices.menu().click && !captures_mouse()
            ? ui::replay_button_at(pointer.canvas_size, pointer.position)
            : std::nullopt;
    // A slow frame may have had several.
    for (const input::Action action :
         {replay_slower, replay_faster, camera, free_camera, hide_interface, replay_pause, photo}) {
        if (clicked ? action == *clicked : devices.pressed(preferences.bindings, action)) {
            obey(action);
            asked = action;
        }
    }
    if (free_camera_) {
        free_camera_ = view::flown(*free_camera_, input::read_flight(devices, preferences, viewpoint.seconds),
                                   viewpoint.seconds, game_->world().level().size());
    } else {
        game_->rig().zoom(devices.raw().scroll);
    }
    viewpoint.camera = free_camera_;
    return asked;
}

void Spectator::obey(input::Action action) {
    using enum input::Action;
    if (action == replay_pause) {
        paused_ = !paused_ && !game_->replay_has_run_out();
    } else if (action == replay_slower || action == replay_faster) {
        speed_ = std::clamp(speed_ + (action == replay_faster ? 1 : -1), slowest_replay, fastest_replay);
        paused_ = false;
    } else if (action == hide_interface) {
        hidden_ = !hidden_;
    } else if (action == free_camera) {
        free_camera_ = free_camera_ ? std::nullopt : std::optional(game_->look().camera);
    } else if (action == camera && !std::exchange(free_camera_, {})) {
        view::CameraMode& mode = game_->rig().mode;
        mode = static_cast<view::CameraMode>((static_cast<std::size_t>(mode) + 1) %
                                             view::camera_mode_names.size());
    }
}

float Spectator::rate() const {
    return paused_ || game_->replay_has_run_out() ? 0.0F : std::ldexp(1.0F, speed_);
}

void Spectator::draw(ui::Canvas& canvas, const ui::HudView& view) const {
    const std::optional<Replay>& replay = game_->run().replay;
    if (hidden_ || !replay) {
        return;
    }
    if (!free_camera_) {
        game_->hud().draw(canvas, view);
    }
    ui::draw_replay_bar(canvas, view,
                        {.tick = game_->ticks_run(),
                         .ticks = replay->recording.controls.size(),
                         .rate = std::ldexp(1.0F, speed_),
                         .paused = paused_,
                         .ended = game_->replay_has_run_out(),
                         .flying = free_camera_.has_value()});
}

}  // namespace shamble::game
