#pragma once

#include "game/pilot.hpp"

namespace shamble::game {

/// A person's hands on one replay: its speed, its camera and its interface.
class Spectator {
public:
    /// Just after the replay has started.
    explicit Spectator(Game& game);

    /// In each frame that shows no menu. It sets the viewpoint's camera. Returns the action that was asked
    /// for, by its button or by a click on the bar.
    std::optional<input::Action> steer(const input::Devices& devices, const input::Preferences& preferences,
                                       const Pointer& pointer, Viewpoint& viewpoint);

    /// The seconds of play in a real one.
    float rate() const;
    bool captures_mouse() const { return free_camera_ || hidden_; }
    bool hides_interface() const { return hidden_; }

    /// The HUD, and the bar over it.
    void draw(ui::Canvas& canvas, const ui::HudView& view) const;

private:
    void obey(input::Action action);

    Game* game_;
    int speed_ = 0;  ///< the rate, as a power of two
    bool paused_ = false;
    bool hidden_ = false;
    std::optional<render::Camera> free_camera_;
};

}  // namespace shamble::game
