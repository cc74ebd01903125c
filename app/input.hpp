#pragma once

#include <array>
#include <bitset>
#include <glm/glm.hpp>
#include <optional>

namespace shamble::app {

/// A gamepad in GLFW's standard layout: the indices are GLFW_GAMEPAD_AXIS_* and GLFW_GAMEPAD_BUTTON_*.
struct Gamepad {
    std::array<float, 6> axes{0.0F, 0.0F, 0.0F, 0.0F, -1.0F, -1.0F};  ///< a released trigger reads -1
    std::bitset<15> down;
};

/// The devices since the last poll.
struct Input {
    /// By GLFW_KEY_* and GLFW_MOUSE_BUTTON_*, whose numbers don't overlap.
    using Buttons = std::bitset<352>;

    Buttons down;
    Buttons pressed;  ///< even if it was released again before the poll
    glm::vec2 mouse_move{0.0F};
    float scroll = 0.0F;
    std::optional<Gamepad> gamepad;  ///< the first that is plugged in
    bool focused = true;

    bool held(int button) const { return down[button] || pressed[button]; }
};

/// Turns cursor positions into moves, without the leap that follows capturing the cursor or regaining focus.
class MouseTracker {
public:
    /// The cursor is about to jump.
    void forget() { positions_to_skip_ = 2; }

    glm::vec2 move_to(glm::dvec2 position) {
        const glm::vec2 move = positions_to_skip_ > 0 ? glm::dvec2(0.0) : position - last_;
        positions_to_skip_ -= positions_to_skip_ > 0 ? 1 : 0;
        last_ = position;
        return move;
    }

private:
    glm::dvec2 last_{0.0};
    int positions_to_skip_ = 1;
};

}  // namespace shamble::app
