#include "app/input_queue.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "app/imgui_versions.hpp"

namespace shamble::app {

/// What a click opens is laid out in the next frame, and has the keyboard in the one after.
constexpr int frames_after_a_click = 2;

bool InputQueue::is_typing(const Event& event, const ImGuiIO& io) const {
    const bool is_printable = event.code >= GLFW_KEY_SPACE && event.code < GLFW_KEY_ESCAPE;
    return event.kind == Event::Kind::character ||
           (event.kind == Event::Kind::press && is_printable && io.WantTextInput &&
            !down_[GLFW_KEY_LEFT_CONTROL] && !down_[GLFW_KEY_RIGHT_CONTROL]);
}

bool InputQueue::holds_close() const {
    return std::ranges::count(events_, Event::Kind::close, &Event::kind) > 0;
}

void InputQueue::take_events(ImGuiIO& io) {
    using enum Event::Kind;
    const bool settled = frames_to_settle_ == 0;
    frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);
    for (bool first = true; !events_.empty(); events_.pop_front(), first = false) {
        const Event event = events_.front();
        const bool is_mouse = event.code <= GLFW_MOUSE_BUTTON_LAST;
        if (event.kind == move) {
            if (wheel_ != 0.0F) {
                return;  // The wheel was turned where the pointer is now.
            }
            pointer_ = event.amount;
        } else if (event.kind == scroll) {
            wheel_ += event.amount.y;
        } else if (event.kind == release ? !is_mouse
                                         : event.code >= GLFW_KEY_LEFT_SHIFT && event.kind == press) {
            down_[event.code] = event.kind == press;
        } else if (!settled && event.kind != release) {
            return;
        } else if (is_typing(event, io)) {
            io.AddInputCharacter(event.kind == character ? event.code : 0);
        } else {
            if (first) {
                down_[event.code] = event.kind == close ? down_[event.code] : event.kind == press;
                events_.pop_front();
                frames_to_settle_ = frames_after_a_click;
            }
            return;
        }
    }
}

void InputQueue::feed(ImGuiIO& io) {
    discard_imgui_input();
    wheel_ = 0.0F;
    take_events(io);
    set_imgui_input(down_, pointer_, wheel_);
}

}  // namespace shamble::app
