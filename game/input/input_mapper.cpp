#include "game/input/input_mapper.hpp"

#include <algorithm>
#include <utility>

#include "game/rules/weapons/weapon_table.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::input {
namespace {

constexpr float mouse_radians_a_pixel = 0.0024F;
constexpr glm::vec2 stick_radians_a_second{3.4F, 1.8F};
constexpr float steepest_gaze = 1.3F;  ///< radians

}  // namespace

glm::vec2 read_move(const Devices& devices, const Bindings& bindings) {
    const auto amount = [&](Action action) { return devices.held(bindings, action) ? 1.0F : 0.0F; };
    return {amount(Action::forward) - amount(Action::back) - devices.left_stick().y,
            amount(Action::left) - amount(Action::right) - devices.left_stick().x};
}

glm::vec2 read_turn(const Devices& devices, glm::vec2 mouse_move, const Preferences& preferences,
                    float seconds) {
    // Squaring the stick's tilt leaves most of its travel for fine aim.
    const glm::vec2 stick = devices.right_stick() * glm::length(devices.right_stick());
    const glm::vec2 turn = preferences.sensitivity *
                           (mouse_move * mouse_radians_a_pixel + stick * stick_radians_a_second * seconds);
    return {-turn.x, preferences.inverted ? turn.y : -turn.y};
}

void InputMapper::read(const Devices& devices, const Preferences& preferences, float seconds,
                       MouseShare mouse) {
    const Bindings& bindings = preferences.bindings;
    const glm::vec2 turn =
        read_turn(devices, mouse.buttons ? devices.raw().mouse_move : glm::vec2(0.0F), preferences, seconds);
    gaze_.yaw = glm::mod(gaze_.yaw + turn.x, 2.0F * pi);
    gaze_.pitch = std::clamp(gaze_.pitch + turn.y, -steepest_gaze, steepest_gaze);

    held_ = {.heading = rules::heading_of_radians(gaze_.yaw),
             .pitch = static_cast<std::int16_t>(rules::heading_of_radians(gaze_.pitch))};
    held_.set_stick(read_move(devices, bindings));
    const rules::Controls stale = std::exchange(stale_, {});
    for (int index = 0; index < rules::button_count; ++index) {
        const auto action = static_cast<Action>(index);
        const auto button = static_cast<rules::Button>(index);
        const bool by_mouse = devices.in_use() == DeviceKind::keyboard &&
                              bindings.button(DeviceKind::keyboard, action) <= GLFW_MOUSE_BUTTON_LAST;
        const bool pressed = devices.pressed(bindings, action);
        const bool held = devices.held(bindings, action);
        stale_.set(button, stale.down(button) && held && !pressed);
        if (mouse.buttons || !by_mouse) {
            unsent_.set(button, pressed);
            held_.set(button, button <= rules::Button::use_weapon && held && !stale_.down(button));
        }
    }
    if (const std::optional<std::size_t> number = devices.number(bindings);
        number && *number < rules::weapon_count) {
        unsent_.weapon = static_cast<std::uint8_t>(*number + 1);
    }
    constexpr auto round = static_cast<float>(rules::weapon_count);
    wheel_ = std::clamp(wheel_ + (mouse.wheel ? devices.raw().scroll : 0.0F), -round, round);
}

void InputMapper::read_from_above(const Devices& devices, const Bindings& bindings) {
    using enum rules::Button;
    let_go();
    for (const rules::Button button : {heal, first_choice, second_choice, third_choice}) {
        unsent_.set(button, devices.pressed(bindings, static_cast<Action>(button)));
    }
}

void InputMapper::let_go() {
    held_ = {.heading = held_.heading, .pitch = held_.pitch};
    stale_.set(rules::Button::melee);
    stale_.set(rules::Button::use_weapon);
}

rules::Controls InputMapper::next_controls() {
    rules::Controls controls = held_;
    controls.buttons |= std::exchange(unsent_.buttons, 0);
    controls.weapon = std::exchange(unsent_.weapon, 0);
    if (std::abs(wheel_) >= 1.0F) {
        controls.set(wheel_ > 0.0F ? rules::Button::previous_weapon : rules::Button::next_weapon);
        wheel_ -= glm::sign(wheel_);
    }
    return controls;
}

}  // namespace shamble::input
