#include "app/gamepads.hpp"

#include <glad/gl.h>
// The loader comes first, so that GLFW includes no other OpenGL header.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

namespace shamble::app {
namespace {

/// GLFW reports only some of a line's faults, and passes over the others in silence.
bool add_mapping(std::string_view line) {
    constexpr std::size_t guid_digits = 32;
    constexpr std::size_t longest_line = 1023;
    if (line.find_first_not_of("0123456789abcdefABCDEF") != guid_digits || line.size() > longest_line ||
        line.find(':') == std::string_view::npos) {
        return false;
    }
    // It would take " a:b0" for a field that it doesn't know.
    std::string tidy;
    for (const char letter : line) {
        if (letter != ' ' || !(tidy.ends_with(',') || tidy.ends_with(':'))) {
            tidy += letter;
        }
    }
    glfwGetError(nullptr);
    glfwUpdateGamepadMappings(tidy.c_str());
    return glfwGetError(nullptr) == GLFW_NO_ERROR;
}

}  // namespace

std::optional<Gamepad> first_gamepad() {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (GLFWgamepadstate state{}; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
            Gamepad gamepad;
            std::ranges::copy(state.axes, gamepad.axes.begin());
            for (std::size_t button = 0; button < gamepad.down.size(); ++button) {
                gamepad.down[button] = state.buttons[button] == GLFW_PRESS;
            }
            return gamepad;
        }
    }
    return std::nullopt;
}

void add_gamepad_mappings(const std::filesystem::path& file) {
    if (std::error_code unknown;
        !std::filesystem::exists(file, unknown) || std::filesystem::file_size(file, unknown) == 0) {
        return;
    }
    const std::string text = decode_text(read_file(file, 4 * mebibyte));
    std::vector<std::size_t> bad_lines;
    LineReader lines(text);
    while (const std::optional<std::string_view> raw = lines.next()) {
        if (const std::string_view line = trimmed(*raw);
            !line.empty() && !line.starts_with('#') && !add_mapping(line)) {
            bad_lines.push_back(lines.number());
        }
    }
    if (!bad_lines.empty()) {
        throw InputError(
            "{}: line {} is ignored{}: a mapping is a GUID of 32 digits, a name, and buttons such as a:b0, "
            "with "
            "commas between",
            file.string(), bad_lines.front(),
            bad_lines.size() > 1 ? fmt::format(", and {} more", bad_lines.size() - 1) : "");
    }
}

std::optional<std::string> unknown_gamepad_in_use() {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        int count = 0;
        const unsigned char* const buttons = glfwGetJoystickButtons(joystick, &count);
        if (std::ranges::count(std::span(buttons, count), GLFW_PRESS) == 0 ||
            glfwJoystickIsGamepad(joystick) == GLFW_TRUE) {
            continue;
        }
        // Either is null if it has just been unplugged.
        const char* const name = glfwGetJoystickName(joystick);
        const std::string quoted = in_quotes(as_utf8(name != nullptr ? name : ""));
        if (const char* const guid = glfwGetJoystickGUID(joystick)) {
            return fmt::format("{} (GUID {})", quoted, guid);
        }
    }
    return std::nullopt;
}

}  // namespace shamble::app
