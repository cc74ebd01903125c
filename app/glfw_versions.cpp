#include "app/glfw_versions.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <string_view>

namespace shamble::app {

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
