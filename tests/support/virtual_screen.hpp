#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace shamble::test {

/// Waits for something, and throws std::runtime_error if it never happens.
void await(const std::string& what, const std::function<bool()>& happened);

/// An X server of the test's own, on which one program opens one window. Its functions throw
/// std::runtime_error if what they wait for never comes.
class VirtualScreen {
public:
    explicit VirtualScreen(int width = 640, int height = 480);
    ~VirtualScreen();
    VirtualScreen(const VirtualScreen&) = delete;
    VirtualScreen& operator=(const VirtualScreen&) = delete;

    /// "DISPLAY=:N", for a command line.
    std::string variable() const;

    /// Sets Xft.dpi, as a desktop's display settings do.
    void set_dpi(int dpi) const;

    /// Waits for the window, and gives it the focus.
    void find_window();
    std::pair<int, int> window_size() const;
    /// Waits until the window's picture has changed so many times.
    void await_frames(int count) const;
    /// Waits until the window's title starts like this.
    void await_title(const std::string& start) const;
    /// Runs xdotool, with `%w` standing for the window.
    void xdotool(std::string arguments) const;
    /// Marks it as a window manager does, which leaves it a framebuffer of 0x0.
    void minimise_window() const;
    /// As a file manager does. The path needs no escaping.
    void drop_file(const std::string& path) const;
    /// Asks as a window manager's close button does.
    void close_window() const;

private:
    struct Server;
    std::unique_ptr<Server> server_;
};

}  // namespace shamble::test
