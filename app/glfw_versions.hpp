// All that differs between GLFW 3.3, which is built for one window system, and 3.4, which chooses as it
// starts.
#pragma once

#include <cstdint>

namespace shamble::app {

enum class WindowSystem : std::uint8_t { x11, wayland, other };

/// Before glfwInit: Wayland only where WAYLAND_DISPLAY asks for it.
void hint_window_system();

/// After glfwInit.
WindowSystem window_system();

/// The name by which a desktop finds the next window's icon.
void hint_application_name(const char* name);

}  // namespace shamble::app
