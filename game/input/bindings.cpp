#include "game/input/bindings.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::input {
namespace {

struct ActionRow {
    std::string_view name;
    std::string_view title;
    int key;
    int gamepad_button;
};

constexpr std::array<ActionRow, action_count> action_rows{{
    {"sprint", "Sprint", GLFW_KEY_LEFT_SHIFT, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {"melee", "Swing the bat", GLFW_MOUSE_BUTTON_RIGHT, left_trigger},
    {"use_weapon", "Use weapon", GLFW_MOUSE_BUTTON_LEFT, right_trigger},
    {"next_weapon", "Next weapon", GLFW_KEY_TAB, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {"torch", "Torch", GLFW_KEY_F, GLFW_GAMEPAD_BUTTON_X},
    {"night_vision", "Night vision", GLFW_KEY_N, GLFW_GAMEPAD_BUTTON_Y},
    {"heal", "Use a medkit", GLFW_KEY_Q, GLFW_GAMEPAD_BUTTON_DPAD_DOWN},
    {"first_choice", "First choice", GLFW_KEY_Z, GLFW_GAMEPAD_BUTTON_DPAD_LEFT},
    {"second_choice", "Second choice", GLFW_KEY_X, GLFW_GAMEPAD_BUTTON_DPAD_UP},
    {"third_choice", "Third choice", GLFW_KEY_C, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT},
    {"interact", "Talk, open, or get in", GLFW_KEY_E, GLFW_GAMEPAD_BUTTON_A},
    {"previous_weapon", "Previous weapon", unbound, unbound},
    {"forward", "Forward", GLFW_KEY_W, unbound},
    {"back", "Back", GLFW_KEY_S, unbound},
    {"left", "Left", GLFW_KEY_A, unbound},
    {"right", "Right", GLFW_KEY_D, unbound},
    {"camera", "Change camera", GLFW_KEY_V, GLFW_GAMEPAD_BUTTON_RIGHT_THUMB},
    {"inventory", "Inventory", GLFW_KEY_I, GLFW_GAMEPAD_BUTTON_BACK},
    {"overhead", "View from above", GLFW_KEY_B, GLFW_GAMEPAD_BUTTON_B},
    {"photo", "Take a photo", GLFW_KEY_P, GLFW_GAMEPAD_BUTTON_LEFT_THUMB},
    {"replay_pause", "Pause or play", GLFW_KEY_SPACE, GLFW_GAMEPAD_BUTTON_A},
    {"replay_slower", "Slower", GLFW_KEY_LEFT, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {"replay_faster", "Faster", GLFW_KEY_RIGHT, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {"hide_interface", "Hide the interface", GLFW_KEY_H, GLFW_GAMEPAD_BUTTON_X},
    {"free_camera", "Free camera", GLFW_KEY_F, GLFW_GAMEPAD_BUTTON_Y},
    {"fly_up", "Fly up", GLFW_KEY_E, right_trigger},
    {"fly_down", "Fly down", GLFW_KEY_Q, left_trigger},
    {"fly_fast", "Fly fast", GLFW_KEY_LEFT_SHIFT, GLFW_GAMEPAD_BUTTON_B},
}};

bool works_in_play(Action action) {
    return action <= Action::photo;
}

bool works_in_replays(Action action) {
    return action >= Action::photo || (action >= Action::forward && action <= Action::camera);
}

constexpr std::array<std::string_view, gamepad_button_count> gamepad_names{
    "A",  "B",  "X",        "Y",           "LB",         "RB",         "Back", "",  "",
    "LS", "RS", "D-pad up", "D-pad right", "D-pad down", "D-pad left", "LT",   "RT"};

/// Keys that GLFW numbers one after another.
struct KeyRun {
    int first;
    std::array<std::string_view, 13> names;
};

constexpr std::array<KeyRun, 6> key_runs{{
    {GLFW_MOUSE_BUTTON_LEFT, {"Left click", "Right click", "Middle click", "Mouse 4", "Mouse 5"}},
    {GLFW_KEY_SPACE, {"Space"}},
    {GLFW_KEY_ENTER,
     {"Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up", "Page up", "Page down",
      "Home", "End"}},
    {GLFW_KEY_CAPS_LOCK, {"Caps lock"}},
    {GLFW_KEY_KP_DECIMAL, {"Pad .", "Pad /", "Pad *", "Pad -", "Pad +", "Pad enter"}},
    {GLFW_KEY_LEFT_SHIFT, {"Shift", "Ctrl", "Alt", "", "Right shift", "Right ctrl", "Right alt"}},
}};

std::string key_name(int key) {
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) {
        return {static_cast<char>(key)};
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return "Pad " + std::to_string(key - GLFW_KEY_KP_0);
    }
    for (const KeyRun& run : key_runs) {
        if (key >= run.first && key < run.first + std::ssize(run.names) &&
            !run.names[key - run.first].empty()) {
            return std::string(run.names[key - run.first]);
        }
    }
    return {};
}

}  // namespace

std::string_view name_of(Action action) {
    return action_rows[static_cast<std::size_t>(action)].name;
}

std::string_view title_of(Action action) {
    return action_rows[static_cast<std::size_t>(action)].title;
}

bool work_together(Action one, Action other) {
    return (works_in_play(one) && works_in_play(other)) || (works_in_replays(one) && works_in_replays(other));
}

std::string button_name(DeviceKind device, int button) {
    if (device == DeviceKind::keyboard) {
        return key_name(button);
    }
    return std::string(button >= 0 && button < gamepad_button_count ? gamepad_names[button] : "");
}

std::optional<int> button_named(DeviceKind device, std::string_view name) {
    for (int button = 0; button <= GLFW_KEY_LAST && !name.empty(); ++button) {
        if (lower_case(button_name(device, button)) == lower_case(name)) {
            return button;
        }
    }
    return std::nullopt;
}

Bindings::Bindings() {
    std::ranges::transform(action_rows, buttons_[0].begin(), &ActionRow::key);
    std::ranges::transform(action_rows, buttons_[1].begin(), &ActionRow::gamepad_button);
}

Bindings Bindings::of_first_release() {
    Bindings bindings;
    bindings.bind(DeviceKind::keyboard, Action::use_weapon, GLFW_KEY_SPACE);
    bindings.bind(DeviceKind::keyboard, Action::melee, GLFW_MOUSE_BUTTON_LEFT);
    bindings.bind(DeviceKind::keyboard, Action::first_choice, GLFW_KEY_1);
    bindings.bind(DeviceKind::keyboard, Action::second_choice, GLFW_KEY_2);
    bindings.bind(DeviceKind::keyboard, Action::third_choice, GLFW_KEY_3);
    bindings.bind(DeviceKind::keyboard, Action::overhead, unbound);
    bindings.bind(DeviceKind::gamepad, Action::overhead, unbound);
    return bindings;
}

void Bindings::bind(DeviceKind device, Action action, int button) {
    auto& buttons = buttons_[static_cast<std::size_t>(device)];
    const int old = std::exchange(buttons[static_cast<std::size_t>(action)], button);
    for (std::size_t index = 0; index < action_count && button != unbound; ++index) {
        const auto other = static_cast<Action>(index);
        if (other != action && buttons[index] == button && work_together(action, other)) {
            // One that works both in play and in replays may in turn displace a third.
            bind(device, other, old);
        }
    }
}

bool Bindings::is_spare(DeviceKind device, int button, Action beside) const {
    for (std::size_t index = 0; index < action_count; ++index) {
        if (const auto action = static_cast<Action>(index);
            this->button(device, action) == button && work_together(action, beside)) {
            return false;
        }
    }
    return true;
}

void Bindings::find_spare(DeviceKind device, Action action) {
    const auto offer = [&](int spare) {
        if (button(device, action) == unbound && !button_name(device, spare).empty() &&
            is_spare(device, spare, action)) {
            bind(device, action, spare);
        }
    };
    offer(Bindings().button(device, action));
    for (int spare = device == DeviceKind::keyboard ? GLFW_KEY_E : 0; spare <= GLFW_KEY_LAST; ++spare) {
        offer(spare);
    }
}

}  // namespace shamble::input
