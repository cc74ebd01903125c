#include "tests/support/virtual_screen.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <functional>
#include <stdexcept>

// Xlib's macros would reach the files that follow in a unity build.
#undef Bool
#undef None
#undef Status
#undef Success

namespace shamble::test {

struct VirtualScreen::Server {
    FILE* output = nullptr;
    int process = 0;
    int number = 0;
    Display* display = nullptr;
    Window window = 0;

    Atom atom(const char* name) const { return XInternAtom(display, name, 0); }

    void send(const char* message, std::initializer_list<unsigned long> words) const {
        XEvent event{};
        event.xclient = {
            .type = ClientMessage, .window = window, .message_type = atom(message), .format = 32};
        std::ranges::copy(words, event.xclient.data.l);
        XSendEvent(display, window, 0, NoEventMask, &event);
        XSync(display, 0);
    }

    std::size_t picture_hash() const {
        XImage* image = XGetImage(display, DefaultRootWindow(display), 0, 0, 640, 480, AllPlanes, ZPixmap);
        const std::size_t hash =
            std::hash<std::string_view>()({image->data, std::size_t{480} * image->bytes_per_line});
        XDestroyImage(image);
        return hash;
    }
};

VirtualScreen::VirtualScreen(int width, int height) : server_(std::make_unique<Server>()) {
    Server& server = *server_;
    const std::string command = fmt::format(
        "echo $$; exec Xvfb -displayfd 1 -screen 0 {}x{}x24 -nolisten tcp 2>/dev/null", width, height);
    server.output = popen(command.c_str(), "r");
    if (server.output == nullptr ||
        std::fscanf(server.output, "%d %d", &server.process, &server.number) != 2) {
        throw std::runtime_error("Xvfb did not start");
    }
    await("the X server", [&] {
        server.display = XOpenDisplay(fmt::format(":{}", server.number).c_str());
        return server.display != nullptr;
    });
}

VirtualScreen::~VirtualScreen() {
    XCloseDisplay(server_->display);
    kill(server_->process, SIGTERM);
    pclose(server_->output);
}

std::string VirtualScreen::variable() const {
    return fmt::format("DISPLAY=:{}", server_->number);
}

void VirtualScreen::set_dpi(int dpi) const {
    const std::string resources = fmt::format("Xft.dpi:\t{}\n", dpi);
    XChangeProperty(server_->display, DefaultRootWindow(server_->display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(resources.data()),
                    static_cast<int>(resources.size()));
    XSync(server_->display, 0);
}

void VirtualScreen::find_window() {
    Server& server = *server_;
    server.window = 0;
    await("a window", [&] {
        Window unused = 0;
        Window* windows = nullptr;
        unsigned count = 0;
        XQueryTree(server.display, DefaultRootWindow(server.display), &unused, &unused, &windows, &count);
        for (unsigned index = 0; index < count; ++index) {
            XWindowAttributes attributes{};
            XGetWindowAttributes(server.display, windows[index], &attributes);
            server.window = attributes.map_state == IsViewable ? windows[index] : server.window;
        }
        XFree(windows);
        return server.window != 0;
    });
    xdotool("windowmove %w 0 0 windowfocus %w");
}

std::pair<int, int> VirtualScreen::window_size() const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(server_->display, server_->window, &attributes);
    return {attributes.width, attributes.height};
}

void VirtualScreen::await_frames(int count) const {
    std::size_t last = server_->picture_hash();
    await("frames", [&] {
        const std::size_t hash = server_->picture_hash();
        count -= hash == last ? 0 : 1;
        last = hash;
        return count <= 0;
    });
}

void VirtualScreen::await_title(const std::string& start) const {
    await("the title " + start, [&] {
        XTextProperty title{};
        XGetTextProperty(server_->display, server_->window, &title,
                         XInternAtom(server_->display, "_NET_WM_NAME", 0));
        const bool matches =
            std::string_view(reinterpret_cast<char*>(title.value), title.nitems).starts_with(start);
        XFree(title.value);
        return matches;
    });
}

void VirtualScreen::xdotool(std::string arguments) const {
    for (std::size_t at = arguments.find("%w"); at != std::string::npos; at = arguments.find("%w")) {
        arguments.replace(at, 2, std::to_string(server_->window));
    }
    if (std::system(fmt::format("{} xdotool {}", variable(), arguments).c_str()) != 0) {
        throw std::runtime_error("failed: xdotool " + arguments);
    }
}

void VirtualScreen::minimise_window() const {
    const Atom name = XInternAtom(server_->display, "WM_STATE", 0);
    const std::array<long, 2> state{IconicState, 0};
    XChangeProperty(server_->display, server_->window, name, name, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(state.data()), state.size());
    XSync(server_->display, 0);
}

// By the XDND protocol, version 5.
void VirtualScreen::drop_file(const std::string& path) const {
    Display* const display = server_->display;
    const Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, server_->atom("XdndSelection"), source, CurrentTime);
    server_->send("XdndEnter", {source, 5UL << 24U, server_->atom("text/uri-list")});
    server_->send("XdndDrop", {source});

    XEvent event{};
    await("the window to ask for the file",
          [&] { return XCheckTypedEvent(display, SelectionRequest, &event) != 0; });
    const XSelectionRequestEvent request = event.xselectionrequest;
    const std::string list = fmt::format("file://{}\r\n", path);
    XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
    event.xselection = {.type = SelectionNotify,
                        .requestor = request.requestor,
                        .selection = request.selection,
                        .target = request.target,
                        .property = request.property,
                        .time = request.time};
    XSendEvent(display, request.requestor, 0, NoEventMask, &event);
    XSync(display, 0);
}

void VirtualScreen::close_window() const {
    server_->send("WM_PROTOCOLS", {server_->atom("WM_DELETE_WINDOW")});
}

}  // namespace shamble::test
