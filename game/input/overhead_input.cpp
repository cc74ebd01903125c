#include "game/input/overhead_input.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::input {
namespace {

constexpr float pictures_a_second = 0.9F;
constexpr float turn_a_second = 2.0F;  ///< radians
constexpr float turn_a_pixel = 0.005F;
constexpr float notches_a_second = 8.0F;
constexpr float longest_step = 0.2F;  ///< seconds, so that a stall doesn't throw the view across the town

}  // namespace

OverheadInput read_overhead(const Devices& devices, const Bindings& bindings, float seconds) {
    const app::Input& raw = devices.raw();
    const auto key = [&](int code) {
        return raw.held(code) && bindings.is_spare(DeviceKind::keyboard, code) ? 1.0F : 0.0F;
    };
    const auto action = [&](Action which) { return devices.held(bindings, which) ? 1.0F : 0.0F; };
    // Squaring a stick's tilt leaves most of its travel for fine aim.
    const glm::vec2 left = devices.left_stick() * glm::length(devices.left_stick());
    const glm::vec2 right = devices.right_stick() * glm::abs(devices.right_stick());
    const float step = std::min(seconds, longest_step);

    OverheadInput input{.dragging = raw.down[GLFW_MOUSE_BUTTON_RIGHT], .tool = devices.number(bindings)};
    input.pan = pictures_a_second * step *
                glm::vec2(action(Action::right) - action(Action::left) + left.x,
                          action(Action::forward) - action(Action::back) - left.y);
    input.turn = turn_a_second * step * (key(GLFW_KEY_LEFT) - key(GLFW_KEY_RIGHT) - right.x) -
                 (raw.held(GLFW_MOUSE_BUTTON_MIDDLE) ? turn_a_pixel * raw.mouse_move.x : 0.0F);
    input.zoom = raw.scroll + notches_a_second * step * (key(GLFW_KEY_UP) - key(GLFW_KEY_DOWN) - right.y);

    const bool next = devices.pressed(bindings, Action::next_weapon) ||
                      devices.gamepad_pressed(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER);
    const bool previous = devices.pressed(bindings, Action::previous_weapon) ||
                          devices.gamepad_pressed(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
    input.tool_step = (next ? 1 : 0) - (previous ? 1 : 0);
    input.use = devices.menu().click || devices.menu().accept || devices.gamepad_pressed(right_trigger);
    input.keep_using = devices.menu().dragging || raw.held(GLFW_KEY_ENTER) ||
                       devices.gamepad_held(GLFW_GAMEPAD_BUTTON_A) || devices.gamepad_held(right_trigger);
    return input;
}

}  // namespace shamble::input
