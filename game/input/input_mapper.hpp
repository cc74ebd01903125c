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

/// Turns a person's input, which comes by the frame, into controls, which go by the tick. A press reaches
/// exactly one tick, however many or few a frame has.
class InputMapper {
public:
    InputMapper() = default;
    explicit InputMapper(const Gaze& gaze)
        : gaze_(gaze), held_{.heading = rules::heading_of_radians(gaze.yaw)} {}

    /// The mouse turns the gaze and works its buttons only while `has_mouse`.
    void read(const Devices& devices, const Preferences& preferences, float seconds, bool has_mouse);
    rules::Controls next_controls();

    const Gaze& gaze() const { return gaze_; }

private:
    Gaze gaze_;
    rules::Controls held_;
    rules::Controls unsent_;
};

}  // namespace shamble::input
