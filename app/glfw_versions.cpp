#include "app/glfw_versions.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <cstdlib>
#include <string_view>

namespace shamble::app {

/// 3.4 would try Wayland's usual socket first: the window would then not be on DISPLAY, or the library
/// complain.
void hint_window_system() {
#ifdef GLFW_PLATFORM
    const char* const wayland = std::getenv("WAYLAND_DISPLAY");
    if ((wayland == nullptr || *wayland == 0) && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
}

WindowSystem window_system() {
#ifdef GLFW_PLATFORM
    const bool is_x11 = glfwGetPlatform() == GLFW_PLATFORM_X11;
    const bool is_wayland = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    const std::string_view built_for = glfwGetVersionString();
    const bool is_x11 = built_for.find("X11") != std::string_view::npos;
    const bool is_wayland = built_for.find("Wayland") != std::string_view::npos;
#endif
    return is_x11 ? WindowSystem::x11 : is_wayland ? WindowSystem::wayland : WindowSystem::other;
}

void hint_application_name(const char* name) {
    glfwWindowHintString(GLFW_X11_CLASS_NAME, name);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, name);
#endif
}

}  // namespace shamble::app
