#include "app/display_scale.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "app/glfw_versions.hpp"

namespace shamble::app {
namespace {

/// Xft.dpi is whatever the user typed.
float believable(float scale) {
    constexpr float most_scale = 8.0F;
    return scale > 1.0F ? std::min(scale, most_scale) : 1.0F;
}

float content_scale_of(GLFWwindow* window) {
    float scale = 1.0F;
    glfwGetWindowContentScale(window, &scale, nullptr);
    return believable(scale);
}

glm::ivec2 units_of(GLFWwindow* window) {
    glm::ivec2 size(0);
    glfwGetWindowSize(window, &size.x, &size.y);
    return size;
}

}  // namespace

InterfaceSize interface_size(glm::ivec2 window, glm::ivec2 framebuffer, float monitor_scale) {
    constexpr glm::vec2 least_room(49.0F, 27.0F);
    constexpr float smallest_font = 13.0F;
    const float density = framebuffer == window ? 1.0F : monitor_scale;
    const glm::vec2 fitting = glm::floor(glm::vec2(framebuffer) / least_room);
    const float pixels = std::min({std::round(usual_font_pixels * monitor_scale), fitting.x, fitting.y});
    return {std::max(pixels, std::floor(smallest_font * density)), density};
}

glm::ivec2 scaled_window_size(glm::vec2 size, float monitor_scale, glm::ivec2 room) {
    const glm::vec2 most = glm::vec2(room) / size;
    return glm::max(glm::round(size * std::max(std::min({monitor_scale, most.x, most.y}), 1.0F)), 1.0F);
}

void DisplayScale::hint() {
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, window_system() == WindowSystem::other ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, window_system() == WindowSystem::wayland ? GLFW_TRUE : GLFW_FALSE);
}

DisplayScale::DisplayScale(GLFWwindow* window, glm::ivec2 size)
    : window_(window), scale_(content_scale_of(window)), unscaled_size_(size), given_size_(size) {
    if (window_system() == WindowSystem::x11) {
        x11_.emplace();
    }
    if (window_system() != WindowSystem::wayland) {
        if (scale_ > 1.0F) {
            resize();
        }
        glfwShowWindow(window_);
    }
}

void DisplayScale::follow() {
    if (!x11_) {
        scale_ = content_scale_of(window_);
        return;
    }
    const float scale = believable(x11_->take_change().value_or(scale_));
    if (scale == scale_) {
        return;
    }
    const bool fills_screen =
        glfwGetWindowMonitor(window_) != nullptr || glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
    if (!fills_screen && units_of(window_) != given_size_) {
        unscaled_size_ = glm::vec2(units_of(window_)) / scale_;
    }
    scale_ = scale;
    if (!fills_screen) {
        resize();
    }
}

InterfaceSize DisplayScale::interface_size() const {
    glm::ivec2 framebuffer(0);
    glfwGetFramebufferSize(window_, &framebuffer.x, &framebuffer.y);
    return app::interface_size(units_of(window_), framebuffer, scale_);
}

void DisplayScale::resize() {
    glm::ivec2 corner(0);
    glm::ivec2 room(0);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    }
    glm::ivec2 frame_before(0);
    glm::ivec2 frame_after(0);
    glfwGetWindowFrameSize(window_, &frame_before.x, &frame_before.y, &frame_after.x, &frame_after.y);
    corner += frame_before;
    room -= frame_before + frame_after;
    given_size_ = scaled_window_size(unscaled_size_, scale_, room);
    glfwSetWindowSize(window_, given_size_.x, given_size_.y);

    // One that has grown over the edge comes back, unless it is on another monitor.
    glm::ivec2 place(0);
    glfwGetWindowPos(window_, &place.x, &place.y);
    const glm::ivec2 inside = glm::max(glm::min(place, corner + room - given_size_), corner);
    if (inside != place && glm::clamp(place, corner, corner + glm::max(room, 0)) == place) {
        glfwSetWindowPos(window_, inside.x, inside.y);
    }
}

}  // namespace shamble::app
