#include "app/window.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "app/desktop.hpp"
#include "app/gamepads.hpp"
#include "app/glfw_versions.hpp"
#include "app/imgui_theme.hpp"
#include "app/imgui_versions.hpp"
#include "app/input_queue.hpp"
#include "core/error.hpp"
#include "gpu/no_opengl.hpp"
#include "gpu/shader_reload.hpp"

namespace shamble::app {
namespace {

static_assert(GLFW_KEY_LAST < Input::Buttons().size() && GLFW_MOUSE_BUTTON_LAST < GLFW_KEY_SPACE);

std::string glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

void note_button(Input& input, int button, int action) {
    if (button >= 0 && action != GLFW_REPEAT) {
        input.down[button] = action == GLFW_PRESS;
        input.pressed[button] = input.pressed[button] || action == GLFW_PRESS;
    }
}

/// GLFW names keys by their place on a US keyboard, but a shortcut goes by the letter.
int key_by_letter(int key, int scan_code) {
    const char* const name = glfwGetKeyName(key, scan_code);
    const bool is_letter = name != nullptr && name[0] >= 'a' && name[0] <= 'z';
    return is_letter ? GLFW_KEY_A + (name[0] - 'a') : key;
}

/// Failing OpenGL 4.5, with the best that the driver has, so that load_device can say what that is.
GLFWwindow* create_window(const std::string& title, glm::ivec2 size) {
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    hint_application_name("shamble");
    DisplayScale::hint();
    for (const auto& [major, minor] : {std::pair(4, 5), {3, 2}, {1, 0}}) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        glfwWindowHint(GLFW_OPENGL_PROFILE, major > 1 ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
        if (GLFWwindow* window = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr)) {
            return window;
        }
    }
    return nullptr;
}

}  // namespace

void Window::Terminate::operator()(GLFWwindow* /*window*/) const {
    glfwTerminate();
}

Window::Window(const std::string& title, glm::ivec2 size, const gpu::DeviceOptions& options) {
    if (options.index) {
        throw InputError(
            "--device is for headless runs. The desktop chooses a window's GPU: by DRI_PRIME=1 or prime-run "
            "on Linux, and under Settings, System, Display, Graphics on Windows");
    }
    hint_window_system();
    if (glfwInit() == GLFW_FALSE) {
        throw DeviceError("cannot open a window ({}); --help shows how to do without one", glfw_error());
    }
    try {
        open(title, size, options);
    } catch (const DeviceError& error) {
        show_error_if_no_terminal(title, fmt::format("Shamble has found {}", error.what()));
        throw;
    }
    scale_.emplace(window_.get(), size);
    glfwSwapInterval(1);
    listen();
    start_imgui();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Window::open(const std::string& title, glm::ivec2 size, const gpu::DeviceOptions& options) {
    window_.reset(create_window(title, size));
    if (!window_) {
        const std::string cause = glfw_error();
        glfwTerminate();
        gpu::fail_for_lack_of_opengl(fmt::format("no driver gives this desktop any OpenGL ({})", cause));
    }
    glfwMakeContextCurrent(window_.get());
    gpu::load_device(glfwGetProcAddress, options);
}

void Window::listen() {
    static constexpr auto owner = [](GLFWwindow* handle) -> Window& {
        return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    };
    static constexpr auto enqueue = [](GLFWwindow* handle, const InputQueue::Event& event) {
        if (owner(handle).queue_) {
            owner(handle).queue_->push(event);
        }
    };
    using enum InputQueue::Event::Kind;
    glfwSetWindowUserPointer(window_.get(), this);
    glfwSetKeyCallback(
        window_.get(), [](GLFWwindow* handle, int key, int scan_code, int action, int /*mods*/) {
            note_button(owner(handle).input_, key, action);
            if (key >= 0 && action != GLFW_REPEAT) {
                enqueue(handle, {action == GLFW_PRESS ? press : release, key_by_letter(key, scan_code)});
            }
        });
    glfwSetCharCallback(window_.get(), [](GLFWwindow* handle, unsigned code_point) {
        enqueue(handle, {character, static_cast<int>(code_point)});
    });
    glfwSetMouseButtonCallback(window_.get(), [](GLFWwindow* handle, int button, int action, int /*mods*/) {
        note_button(owner(handle).input_, button, action);
        enqueue(handle, {action == GLFW_PRESS ? press : release, button});
    });
    glfwSetCursorPosCallback(window_.get(), [](GLFWwindow* handle, double x, double y) {
        owner(handle).input_.mouse_move += owner(handle).mouse_.move_to({x, y});
        enqueue(handle, {move, 0, {x, y}});
    });
    glfwSetScrollCallback(window_.get(), [](GLFWwindow* handle, double /*sideways*/, double up) {
        owner(handle).input_.scroll += static_cast<float>(up);
        enqueue(handle, {scroll, 0, {0.0, up}});
    });
    glfwSetDropCallback(window_.get(), [](GLFWwindow* handle, int count, const char** paths) {
        owner(handle).dropped_file_ = count > 0 ? std::optional<std::string>(paths[0]) : std::nullopt;
    });
    glfwSetWindowCloseCallback(window_.get(), [](GLFWwindow* handle) { enqueue(handle, {close}); });
    glfwSetWindowFocusCallback(window_.get(), [](GLFWwindow* handle, int focused) {
        owner(handle).input_.focused = focused == GLFW_TRUE;
        owner(handle).mouse_.forget();
    });
}

void Window::start_imgui() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);  // It passes events on to the callbacks above.
    ImGui_ImplOpenGL3_Init("#version 450 core");
}

Input Window::poll(double wait_seconds) {
    input_.pressed.reset();
    input_.mouse_move = glm::vec2(0.0F);
    input_.scroll = 0.0F;
    wait_seconds = std::max(wait_seconds, visible() ? 0.0 : 0.1);
    wait_seconds > 0.0 ? glfwWaitEventsTimeout(wait_seconds) : glfwPollEvents();
    scale_->follow();
    input_.gamepad = first_gamepad();
    return input_;
}

bool Window::take_close_request() {
    if (queue_ && queue_->holds_close() && visible()) {
        return false;
    }
    const bool requested = glfwWindowShouldClose(window_.get()) == GLFW_TRUE;
    glfwSetWindowShouldClose(window_.get(), GLFW_FALSE);
    return requested;
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size(0);
    if (glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_FALSE) {
        glfwGetFramebufferSize(window_.get(), &size.x, &size.y);
    }
    return size;
}

void Window::capture_mouse(bool captured) {
    if (captured == captured_) {
        return;
    }
    captured_ = captured;
    mouse_.forget();
    glfwSetInputMode(window_.get(), GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) {
        glfwSetInputMode(window_.get(), GLFW_RAW_MOUSE_MOTION, captured ? GLFW_TRUE : GLFW_FALSE);
    }
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
}

void Window::set_full_screen(bool full_screen) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr || full_screen == (glfwGetWindowMonitor(window_.get()) != nullptr)) {
        return;
    }
    glm::ivec4& place = windowed_place_;
    if (full_screen) {
        glfwGetWindowPos(window_.get(), &place.x, &place.y);
        glfwGetWindowSize(window_.get(), &place.z, &place.w);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_.get(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window_.get(), nullptr, place.x, place.y, place.z, place.w, GLFW_DONT_CARE);
    }
    mouse_.forget();
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::queue_input(bool queued) {
    queue_ = queued ? std::make_unique<InputQueue>() : nullptr;
    discard_imgui_input();
    ImGui::GetIO().ClearInputKeys();
    if (queued) {
        glm::dvec2 cursor(0.0);
        glfwGetCursorPos(window_.get(), &cursor.x, &cursor.y);
        queue_->push({InputQueue::Event::Kind::move, 0, cursor});
    }
}

bool Window::input_queued() const {
    return queue_ && !queue_->empty();
}

bool Window::input_pending() const {
    return queue_ && queue_->pending();
}

void Window::begin_frame() {
    gpu::reload_edited_shaders();
    constexpr std::array<GLfloat, 4> backdrop{0.13F, 0.14F, 0.16F, 1.0F};
    glClearNamedFramebufferfv(0, GL_COLOR, 0, backdrop.data());
    if (const InterfaceSize size = scale_->interface_size(); std::exchange(interface_size_, size) != size) {
        apply_imgui_theme(size);
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (queue_) {
        queue_->feed(ImGui::GetIO());
    }
    ImGui::NewFrame();
}

void Window::end_frame(std::vector<glm::u8vec4>* pixels) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // ImGui may show what compute passes wrote.
    glUseProgram(0);  // ImGui binds the last one again afterwards, and it may have been deleted.
    ImGui::Render();
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, "interface");
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glPopDebugGroup();
    if (pixels != nullptr) {
        const glm::ivec2 size = framebuffer_size();
        pixels->resize(static_cast<std::size_t>(size.x) * size.y);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels->data());
    }
    glfwSwapBuffers(window_.get());
}

}  // namespace shamble::app
