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
    previous_weapon,
};
inline constexpr int button_count = static_cast<int>(Button::previous_weapon) + 1;

/// What can be put down from above: see siege/tools.hpp. Recordings hold these numbers.
enum class Tool : std::uint8_t {
    none,
    gate,
    barricade,
    turret,
    fire_trap,
    lure,
    soldiers,
    mounted_gun,
    tanker,
    truck,
    air_strike,
    remove,
    zombies,
    civilians,
    outbreak,
};
inline constexpr std::size_t tool_count = static_cast<std::size_t>(Tool::outbreak) + 1;

/// A click on the ground with a tool.
struct ToolUse {
    static constexpr float steps_a_metre = 8.0F;

    Tool tool = Tool::none;
    std::uint16_t x = 0;
    std::uint16_t y = 0;

    static ToolUse at(Tool tool, glm::vec2 point) {
        const glm::vec2 steps = glm::clamp(glm::round(point * steps_a_metre), 0.0F, 65535.0F);
        return {tool, static_cast<std::uint16_t>(steps.x), static_cast<std::uint16_t>(steps.y)};
    }
    glm::vec2 point() const { return glm::vec2(x, y) / steps_a_metre; }
    bool operator==(const ToolUse&) const = default;
};

/// All that a person, the bot or a recording tells the rules in one tick.
struct Controls {
    static constexpr float full_tilt = 127.0F;

    std::int8_t forward = 0;
    std::int8_t left = 0;
    Heading heading = quarter_turn;
    std::uint16_t buttons = 0;
    std::int16_t pitch = 0;   ///< of the aim, in a Heading's units; up is positive
    std::uint8_t weapon = 0;  ///< for one tick a press: 1 more than the Weapon to take in hand
    ToolUse use;              ///< likewise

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
