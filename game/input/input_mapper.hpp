#pragma once

#include "game/input/devices.hpp"
#include "game/rules/controls.hpp"

namespace shamble::input {

struct Preferences {
    Bindings bindings;
    float sensitivity = 1.0F;
    bool inverted = false;  ///< pushing forward looks down

    bool operator==(const Preferences&) const = default;
};

/// Where the player looks, in radians.
struct Gaze {
    float yaw = 0.5F * pi;
    float pitch = 0.0F;  ///< up is positive
};

/// Ahead and to the left, each from -1 to 1 for one device.
glm::vec2 read_move(const Devices& devices, const Bindings& bindings);
/// Radians in this frame, anticlockwise and up.
glm::vec2 read_turn(const Devices& devices, glm::vec2 mouse_move, const Preferences& preferences,
                    float seconds);

/// What of the mouse is the player's, and not a panel's or a camera's.
struct MouseShare {
    bool buttons = true;  ///< and its moves
    bool wheel = true;
};

/// Turns a person's input, which comes by the frame, into controls, which go by the tick. A press reaches
/// exactly one tick, however many or few a frame has.
class InputMapper {
public:
    InputMapper() = default;
    explicit InputMapper(const Gaze& gaze)
        : gaze_(gaze), held_{.heading = rules::heading_of_radians(gaze.yaw)} {}

    void read(const Devices& devices, const Preferences& preferences, float seconds, MouseShare mouse = {});
    /// The body stands still, but can take a medkit or an upgrade.
    void read_from_above(const Devices& devices, const Bindings& bindings);
    /// Stands still. A button that is down, as the one that closed a menu is, strikes only when pressed
    /// again.
    void let_go();
    rules::Controls next_controls();

    /// Anticlockwise.
    void turn(float radians) { gaze_.yaw += radians; }
    const Gaze& gaze() const { return gaze_; }

private:
    Gaze gaze_;
    rules::Controls held_;
    rules::Controls unsent_;
    rules::Controls stale_;  ///< the buttons that have been down since let_go
    float wheel_ = 0.0F;     ///< notches up that no tick has had yet
};

}  // namespace shamble::input
