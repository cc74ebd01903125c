#include "game/input/input_mapper.hpp"

#include <algorithm>
#include <utility>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::input {
namespace {

constexpr float mouse_radians_a_pixel = 0.0024F;
constexpr glm::vec2 stick_radians_a_second{3.4F, 1.8F};
constexpr float steepest_gaze = 1.3F;  ///< radians

}  // namespace

void InputMapper::read(const Devices& devices, const Preferences& preferences, float seconds,
                       bool has_mouse) {
    const Bindings& bindings = preferences.bindings;
    // Squaring the stick's tilt leaves most of its travel for fine aim.
    const glm::vec2 stick = devices.right_stick() * glm::length(devices.right_stick());
    const glm::vec2 mouse = has_mouse ? devices.raw().mouse_move : glm::vec2(0.0F);
    const glm::vec2 turn =
        preferences.sensitivity * (mouse * mouse_radians_a_pixel + stick * stick_radians_a_second * seconds);
    gaze_.yaw = glm::mod(gaze_.yaw - turn.x, 2.0F * pi);
    gaze_.pitch =
        std::clamp(gaze_.pitch + (preferences.inverted ? turn.y : -turn.y), -steepest_gaze, steepest_gaze);

    const auto amount = [&](Action action) { return devices.held(bindings, action) ? 1.0F : 0.0F; };
    held_ = {.heading = rules::heading_of_radians(gaze_.yaw)};
    held_.set_stick({amount(Action::forward) - amount(Action::back) - devices.left_stick().y,
                     amount(Action::left) - amount(Action::right) - devices.left_stick().x});
    for (int index = 0; index < rules::button_count; ++index) {
        const auto action = static_cast<Action>(index);
        const auto button = static_cast<rules::Button>(index);
        const bool by_mouse = devices.in_use() == DeviceKind::keyboard &&
                              bindings.button(DeviceKind::keyboard, action) <= GLFW_MOUSE_BUTTON_LAST;
        if (has_mouse || !by_mouse) {
            unsent_.set(button, devices.pressed(bindings, action));
            held_.set(button, button <= rules::Button::use_weapon && devices.held(bindings, action));
        }
    }
}

rules::Controls InputMapper::next_controls() {
    rules::Controls controls = held_;
    controls.buttons |= std::exchange(unsent_.buttons, 0);
    return controls;
}

}  // namespace shamble::input
