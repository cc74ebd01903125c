#pragma once

#include <bitset>
#include <optional>

#include "app/input.hpp"
#include "game/input/bindings.hpp"

namespace shamble::input {

/// What a frame's input means to a menu, from whichever device.
struct MenuInput {
    glm::ivec2 step{0};  ///< right and down are positive
    bool accept = false;
    bool back = false;
    bool pause = false;
    bool restart = false;
    bool click = false;
    bool dragging = false;
    bool pointer_moved = false;
};

/// The keyboard, the mouse and the gamepad as one, from frame to frame. A gamepad may come and go.
class Devices {
public:
    void update(const app::Input& input, float seconds);

    bool held(const Bindings& bindings, Action action) const;
    bool pressed(const Bindings& bindings, Action action) const;
    bool gamepad_held(int button) const { return gamepad_down_[button]; }
    bool gamepad_pressed(int button) const { return gamepad_pressed_[button]; }
    /// Which of the number_keys went down in this frame, if no action has it.
    std::optional<std::size_t> number(const Bindings& bindings) const;
    /// A button that went down in this frame and can be bound.
    std::optional<int> any_pressed(DeviceKind device) const;

    /// Right and down are positive, and the dead zone is taken out.
    glm::vec2 left_stick() const { return stick(0); }
    glm::vec2 right_stick() const { return stick(2); }

    const app::Input& raw() const { return input_; }
    const MenuInput& menu() const { return menu_; }
    /// The one that was touched last, whose buttons the hints name.
    DeviceKind in_use() const { return in_use_; }
    /// The window lost the focus in this frame, or the gamepad in use was unplugged.
    bool interrupted() const { return interrupted_; }

private:
    glm::vec2 stick(int first_axis) const;
    void read_menu(float seconds);

    app::Input input_;
    std::bitset<gamepad_button_count> gamepad_down_;
    std::bitset<gamepad_button_count> gamepad_pressed_;
    DeviceKind in_use_ = DeviceKind::keyboard;
    bool interrupted_ = false;
    MenuInput menu_;
    glm::ivec2 held_step_{0};
    float until_repeat_ = 0.0F;
};

}  // namespace shamble::input
