#pragma once

#include "game/game.hpp"
#include "game/ui/toy_box.hpp"

namespace shamble::game {

/// The mouse on the canvas.
struct Pointer {
    glm::vec2 canvas_size{1.0F};
    glm::vec2 position{-1.0F};
    bool is_taken = false;  ///< by the profiler's panel, which it is over
};

/// A person's hands on one run: on foot, or from above with the tools. It turns their input into the run's
/// controls, its camera and the speed of its time.
class Pilot {
public:
    /// Just after the run has started.
    explicit Pilot(Game& game);

    /// In each frame that shows no menu. It sets the viewpoint's gaze and ghost.
    void steer(const input::Devices& devices, const input::Preferences& preferences, const Pointer& pointer,
               Viewpoint& viewpoint);
    /// In each frame that shows one.
    void let_go();
    /// Goes up to the view from above, if the run has one, or drops from it.
    void change_view();

    rules::Controls next_controls();
    /// The seconds of play in a real one.
    float rate() const { return ui::time_speeds[speed_].rate; }
    /// A tool has been used, which takes a tick even while time is paused.
    bool needs_tick() const { return use_.tool != rules::Tool::none; }
    /// Otherwise the mouse is a pointer.
    bool captures_mouse() const;

    /// Over the HUD.
    void draw(ui::Canvas& canvas, const ui::HudView& view) const;

    bool shows_profiler = false;

private:
    bool has_toy_box() const { return game_->mode().hud == modes::HudLayout::tools; }
    void follow_truck();
    void steer_on_foot(const input::Devices& devices, const input::Preferences& preferences, float seconds);
    void steer_above(const input::Devices& devices, const input::Bindings& bindings, const Pointer& pointer,
                     float seconds);
    void use_tool(const input::OverheadInput& input, glm::vec2 ground, float seconds);
    void steer_toy_box(const input::Devices& devices, const input::Bindings& bindings,
                       const Pointer& pointer);

    Game* game_;
    input::InputMapper mapper_;
    std::optional<float> truck_yaw_;  ///< in the last frame, while the player drives
    std::size_t speed_ = ui::normal_speed;
    std::size_t speed_before_pause_ = ui::normal_speed;

    std::size_t tool_ = 0;    ///< its place on the toolbar
    glm::vec2 cursor_{0.0F};  ///< on the canvas: the mouse, or for a gamepad the middle
    bool was_dragging_ = false;
    std::optional<rules::Placement> placement_;  ///< while the cursor is on the ground
    std::optional<float> until_next_dab_;        ///< seconds, while a tool paints
    rules::ToolUse use_;                         ///< that no tick has had yet
};

}  // namespace shamble::game
