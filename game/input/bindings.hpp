#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/rules/controls.hpp"

namespace shamble::input {

/// What a key or a gamepad's button can be bound to. It starts with the rules' buttons, in their order.
enum class Action : std::uint8_t {
    sprint,
    melee,
    use_weapon,
    next_weapon,
    torch,
    night_vision,
    heal,
    first_choice,
    second_choice,
    third_choice,
    interact,
    previous_weapon,
    forward,
    back,
    left,
    right,
    camera,
    inventory,
    overhead,
    photo,
    // Those of a replay alone, which may share buttons with those of play alone.
    replay_pause,
    replay_slower,
    replay_faster,
    hide_interface,
    free_camera,
    fly_up,
    fly_down,
    fly_fast,
};
inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::fly_fast) + 1;
static_assert(static_cast<int>(Action::forward) == rules::button_count);

/// As the settings file has it, such as "use_weapon".
std::string_view name_of(Action action);
/// As the player reads it, such as "Use weapon".
std::string_view title_of(Action action);

/// Whether there is a moment at which both work, so that they can't have one button.
bool work_together(Action one, Action other);

enum class DeviceKind : std::uint8_t { keyboard, gamepad };  ///< the mouse's buttons count as keys

inline constexpr int unbound = -1;
/// A gamepad's triggers are numbered after its buttons.
inline constexpr int left_trigger = 15;
inline constexpr int right_trigger = 16;
inline constexpr int gamepad_button_count = 17;

/// The number keys choose weapons and tools, where no action has them: 1 is the first, and 0 the tenth.
inline constexpr std::size_t number_keys = 10;
constexpr int number_key(std::size_t index) {
    return '0' + static_cast<int>((index + 1) % number_keys);
}

/// Such as "Space" or "RT". Empty for what can't be bound, as the buttons that pause can't.
std::string button_name(DeviceKind device, int button);
std::optional<int> button_named(DeviceKind device, std::string_view name);

class Bindings {
public:
    Bindings();
    /// Those of the first release, in which the left button swung the bat, and nothing went up above.
    static Bindings of_first_release();

    int button(DeviceKind device, Action action) const {
        return buttons_[static_cast<std::size_t>(device)][static_cast<std::size_t>(action)];
    }
    /// An action that had the button takes this one's old button, so that none is left without.
    void bind(DeviceKind device, Action action, int button);
    /// Whether no action has it that works together with `beside`: by default, none that works in play.
    bool is_spare(DeviceKind device, int button, Action beside = Action::use_weapon) const;
    /// Binds an action that has no button to one that nothing uses, if there is any; its default, if it can.
    void find_spare(DeviceKind device, Action action);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<int, action_count>, 2> buttons_{};
};

}  // namespace shamble::input
