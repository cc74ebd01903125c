#include "app/desktop.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <vector>

#include "core/system.hpp"
#include "core/text.hpp"

namespace shamble::app {
namespace {

/// Whether there is such a program. It keeps none of our streams, for whose end a script may wait.
bool start_and_leave(std::vector<std::string> words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    const int error = posix_spawnp(nullptr, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    return error == 0;
}

float scale_in_resources(Display* display) {
    constexpr long most_words = 1 << 20;
    constexpr double usual_dpi = 96.0;
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* text = nullptr;
    XGetWindowProperty(display, RootWindow(display, 0), XA_RESOURCE_MANAGER, 0, most_words, False, XA_STRING,
                       &type, &format, &count, &left, &text);
    if (text == nullptr) {
        return 1.0F;
    }
    XrmDatabase resources = XrmGetStringDatabase(reinterpret_cast<const char*>(text));
    char* kind = nullptr;
    XrmValue value{};
    const bool found = XrmGetResource(resources, "Xft.dpi", "Xft.Dpi", &kind, &value) == True;
    const double dpi = parse_number(trimmed(found ? value.addr : "")).value_or(usual_dpi);
    XrmDestroyDatabase(resources);
    XFree(text);
    return static_cast<float>(dpi / usual_dpi);
}

}  // namespace

/// Linux has no box of its own: these are GNOME's, KDE's and X11's programs for one.
void show_error_if_no_terminal(const std::string& title, const std::string& text) {
    if (standard_error_is_terminal()) {
        return;
    }
    const std::vector<std::vector<std::string>> commands{
        {"zenity", "--error", "--no-markup", "--width", "480", "--title", title, "--text", text},
        {"kdialog", "--title", title, "--error", text},
        {"xmessage", "-center", "-geometry", "640x220", "-xrm", "*message.wrap: word", "-default", "okay",
         "-title", title, text},
        {"notify-send", "--urgency=critical", "--", title, text}};
    for (const std::vector<std::string>& command : commands) {
        if (start_and_leave(command)) {
            return;
        }
    }
}

struct X11Scale::Connection {
    Display* display = XOpenDisplay(nullptr);
};

X11Scale::X11Scale() : connection_(std::make_unique<Connection>()) {
    if (Display* display = connection_->display) {
        XSelectInput(display, RootWindow(display, 0), PropertyChangeMask);
        XSync(display, False);
    }
}

X11Scale::~X11Scale() {
    if (connection_->display != nullptr) {
        XCloseDisplay(connection_->display);
    }
}

std::optional<float> X11Scale::take_change() {
    Display* const display = connection_->display;
    bool changed = false;
    for (XEvent event{}; display != nullptr && XPending(display) > 0;) {
        XNextEvent(display, &event);
        changed = changed || (event.type == PropertyNotify && event.xproperty.atom == XA_RESOURCE_MANAGER);
    }
    return changed ? std::optional(scale_in_resources(display)) : std::nullopt;
}

}  // namespace shamble::app
