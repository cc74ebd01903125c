// What a window needs of the desktop and GLFW doesn't give. desktop_posix.cpp and desktop_windows.cpp answer.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace shamble::app {

/// Shows an error in a box, with no OpenGL, unless standard error is a terminal. It never holds up a script.
void show_error_if_no_terminal(const std::string& title, const std::string& text);

/// X11 has one scale for the desktop, Xft.dpi, which GLFW reads only as it starts.
class X11Scale {
public:
    X11Scale();
    ~X11Scale();
    X11Scale(const X11Scale&) = delete;
    X11Scale& operator=(const X11Scale&) = delete;

    /// The scale, if it may have changed since the last call.
    std::optional<float> take_change();

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace shamble::app
