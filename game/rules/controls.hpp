#pragma once

#include <cstdint>

#include "game/rules/heading.hpp"

namespace shamble::rules {

enum class Button : std::uint8_t {
    // Down for as long as they are held.
    sprint,
    melee,
    use_weapon,
    // Down for one tick a press.
    next_weapon,
    torch,
    night_vision,
    heal,
    first_choice,
    second_choice,
    third_choice,
    interact,
};
inline constexpr int button_count = static_cast<int>(Button::interact) + 1;

/// All that a person, the bot or a recording tells the rules in one tick.
struct Controls {
    static constexpr float full_tilt = 127.0F;

    std::int8_t forward = 0;
    std::int8_t left = 0;
    Heading heading = quarter_turn;
    std::uint16_t buttons = 0;

    bool down(Button button) const { return ((buttons >> static_cast<int>(button)) & 1) != 0; }
    void set(Button button, bool is_down = true) { buttons |= (is_down ? 1 : 0) << static_cast<int>(button); }

    /// (forward, left), at most 1 long.
    glm::vec2 stick() const {
        const glm::vec2 tilt = glm::vec2(forward, left) / full_tilt;
        return glm::length(tilt) > 1.0F ? unit(tilt) : tilt;
    }
    void set_stick(glm::vec2 tilt) {
        const glm::vec2 steps = glm::round(glm::clamp(tilt, -1.0F, 1.0F) * full_tilt);
        forward = static_cast<std::int8_t>(steps.x);
        left = static_cast<std::int8_t>(steps.y);
    }
    bool operator==(const Controls&) const = default;
};

}  // namespace shamble::rules
