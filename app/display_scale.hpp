#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "app/desktop.hpp"

struct GLFWwindow;

namespace shamble::app {

/// How large the interface is drawn.
struct InterfaceSize {
    float font_pixels = 0.0F;  ///< a whole number, which keeps text sharp
    float density = 1.0F;      ///< pixels in one of the window's units: above 1 only on Wayland

    bool operator==(const InterfaceSize&) const = default;
};

/// The font's height at a scale of 1.
inline constexpr float usual_font_pixels = 16.0F;

/// It follows the monitor's scale, but shrinks until the window is 49 by 27 heights of the font, as 640x360
/// is at 13 pixels. Every toolbar and panel fits in that.
InterfaceSize interface_size(glm::ivec2 window, glm::ivec2 framebuffer, float monitor_scale);

/// `size` times the scale, or as near to that as `room` allows, but never less than `size`.
glm::ivec2 scaled_window_size(glm::vec2 size, float monitor_scale, glm::ivec2 room);

/// Keeps a window in step with its monitor's scale. Wayland does that itself, and Windows once asked, but on
/// X11 it is left to the program.
class DisplayScale {
public:
    /// Before the window is made.
    static void hint();
    /// Sizes and shows a new window, for which `size` was asked.
    DisplayScale(GLFWwindow* window, glm::ivec2 size);

    /// Once a frame, after the events.
    void follow();
    InterfaceSize interface_size() const;

private:
    void resize();

    GLFWwindow* window_;
    std::optional<X11Scale> x11_;
    float scale_ = 1.0F;
    glm::vec2 unscaled_size_;
    glm::ivec2 given_size_{0};  ///< by the last resize; any other is the user's
};

}  // namespace shamble::app
