#include "game/input/devices.hpp"

#include <algorithm>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::input {
namespace {

constexpr float dead_zone = 0.2F;
constexpr float first_repeat_seconds = 0.45F;
constexpr float repeat_seconds = 0.11F;

}  // namespace

void Devices::update(const app::Input& input, float seconds) {
    const bool unplugged = in_use_ == DeviceKind::gamepad && !input.gamepad;
    interrupted_ = unplugged || (input_.focused && !input.focused);
    input_ = input;

    const app::Gamepad gamepad = input.gamepad.value_or(app::Gamepad{});
    std::bitset<gamepad_button_count> down(gamepad.down.to_ulong());
    down[left_trigger] = gamepad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0.0F;
    down[right_trigger] = gamepad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0.0F;
    gamepad_pressed_ = down & ~gamepad_down_;
    gamepad_down_ = down;

    if (gamepad_pressed_.any() || left_stick() != glm::vec2(0.0F) || right_stick() != glm::vec2(0.0F)) {
        in_use_ = DeviceKind::gamepad;
    } else if (unplugged || input.pressed.any()) {
        in_use_ = DeviceKind::keyboard;
    }
    read_menu(seconds);
}

bool Devices::held(const Bindings& bindings, Action action) const {
    const int key = bindings.button(DeviceKind::keyboard, action);
    const int button = bindings.button(DeviceKind::gamepad, action);
    return (key != unbound && input_.held(key)) || (button != unbound && gamepad_down_[button]);
}

bool Devices::pressed(const Bindings& bindings, Action action) const {
    const int key = bindings.button(DeviceKind::keyboard, action);
    const int button = bindings.button(DeviceKind::gamepad, action);
    return (key != unbound && input_.pressed[key]) || (button != unbound && gamepad_pressed_[button]);
}

std::optional<std::size_t> Devices::number(const Bindings& bindings) const {
    for (std::size_t index = 0; index < number_keys; ++index) {
        if (input_.pressed[number_key(index)] && bindings.is_spare(DeviceKind::keyboard, number_key(index))) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<int> Devices::any_pressed(DeviceKind device) const {
    const bool keyboard = device == DeviceKind::keyboard;
    for (int button = 0; button < (keyboard ? GLFW_KEY_LAST : gamepad_button_count); ++button) {
        if ((keyboard ? input_.pressed[button] : gamepad_pressed_[button]) &&
            !button_name(device, button).empty()) {
            return button;
        }
    }
    return std::nullopt;
}

glm::vec2 Devices::stick(int first_axis) const {
    const app::Gamepad gamepad = input_.gamepad.value_or(app::Gamepad{});
    const glm::vec2 tilt(gamepad.axes[first_axis], gamepad.axes[first_axis + 1]);
    return unit(tilt) * std::clamp((glm::length(tilt) - dead_zone) / (1.0F - dead_zone), 0.0F, 1.0F);
}

void Devices::read_menu(float seconds) {
    const app::Input::Buttons& keys = input_.pressed;
    menu_ = {
        .accept = keys[GLFW_KEY_ENTER] || keys[GLFW_KEY_KP_ENTER] || gamepad_pressed_[GLFW_GAMEPAD_BUTTON_A],
        .back = keys[GLFW_KEY_ESCAPE] || gamepad_pressed_[GLFW_GAMEPAD_BUTTON_B],
        .pause = keys[GLFW_KEY_ESCAPE] || gamepad_pressed_[GLFW_GAMEPAD_BUTTON_START],
        .restart = keys[GLFW_KEY_R],
        .click = keys[GLFW_MOUSE_BUTTON_LEFT],
        .dragging = input_.held(GLFW_MOUSE_BUTTON_LEFT),
        .pointer_moved = input_.mouse_move != glm::vec2(0.0F)};

    bool fresh = false;
    const auto pushed = [&](int arrow, int letter, int button, float tilt) {
        fresh = fresh || keys[arrow] || keys[letter];
        return input_.held(arrow) || input_.held(letter) || gamepad_down_[button] || tilt > 0.5F ? 1 : 0;
    };
    const glm::vec2 tilt = left_stick();
    const glm::ivec2 step(pushed(GLFW_KEY_RIGHT, GLFW_KEY_D, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, tilt.x) -
                              pushed(GLFW_KEY_LEFT, GLFW_KEY_A, GLFW_GAMEPAD_BUTTON_DPAD_LEFT, -tilt.x),
                          pushed(GLFW_KEY_DOWN, GLFW_KEY_S, GLFW_GAMEPAD_BUTTON_DPAD_DOWN, tilt.y) -
                              pushed(GLFW_KEY_UP, GLFW_KEY_W, GLFW_GAMEPAD_BUTTON_DPAD_UP, -tilt.y));
    fresh = fresh || step != held_step_;
    held_step_ = step;
    until_repeat_ -= seconds;
    if (fresh || until_repeat_ <= 0.0F) {
        menu_.step = step;
        until_repeat_ = fresh ? first_repeat_seconds : repeat_seconds;
    }
}

}  // namespace shamble::input
