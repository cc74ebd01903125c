#pragma once

#include <glm/gtc/type_precision.hpp>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/display_scale.hpp"
#include "app/input.hpp"
#include "gpu/device.hpp"

struct GLFWwindow;

namespace shamble::app {

class InputQueue;

/// A window with an OpenGL 4.5 context and Dear ImGui. There is one at a time, on the main thread.
class Window {
public:
    /// `size` is multiplied by the monitor's scale. Throws InputError if the options name a GPU, and
    /// DeviceError, which it also shows in a box if OpenGL is at fault and there is no terminal.
    Window(const std::string& title, glm::ivec2 size, const gpu::DeviceOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Takes the events since the last call. If there are none it waits for some, up to `wait_seconds`, and
    /// a minimised window always waits a little.
    Input poll(double wait_seconds = 0.0);
    /// Whether the user has asked to close it since the last call.
    bool take_close_request();
    /// The first of the files that were last dropped on it, once.
    std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, std::nullopt); }

    /// In pixels, which differ from the window's units under display scaling; 0x0 while it is minimised.
    glm::ivec2 framebuffer_size() const;
    bool visible() const { return framebuffer_size().x > 0 && framebuffer_size().y > 0; }

    /// Hides the cursor and keeps it in the window, for turning a camera.
    void capture_mouse(bool captured);
    void set_full_screen(bool full_screen);
    void set_title(const std::string& title);

    /// Has ImGui see every click and key in order and where it happened, however slow the frames are. It may
    /// then be some frames behind `poll`.
    void queue_input(bool queued);
    /// Whether ImGui has yet to see some of that input.
    bool input_queued() const;
    /// Likewise, or it needs more frames to settle after it.
    bool input_pending() const;

    /// Clears the window and starts an ImGui frame.
    void begin_frame();
    /// Draws the ImGui frame over what is there, and shows it. `pixels` is given its RGBA, the bottom row
    /// first, which waits for the GPU.
    void end_frame(std::vector<glm::u8vec4>* pixels = nullptr);

private:
    void open(const std::string& title, glm::ivec2 size, const gpu::DeviceOptions& options);
    void listen();
    void start_imgui();

    struct Terminate {
        void operator()(GLFWwindow* window) const;
    };
    std::unique_ptr<GLFWwindow, Terminate> window_;
    std::optional<DisplayScale> scale_;
    InterfaceSize interface_size_;  ///< for which the theme was last made
    Input input_;
    MouseTracker mouse_;
    std::unique_ptr<InputQueue> queue_;
    std::string title_;
    std::optional<std::string> dropped_file_;
    bool captured_ = false;
    glm::ivec4 windowed_place_{0};  ///< position and size, to come back to from full screen
};

}  // namespace shamble::app
