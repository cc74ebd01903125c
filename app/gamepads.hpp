// Each of these needs a Window to be open.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/input.hpp"

namespace shamble::app {

std::optional<Gamepad> first_gamepad();

/// Teaches GLFW the gamepads of a file in SDL's format, if there is one. Throws InputError if it can't be
/// read, or, having added the rest, for lines that are not mappings.
void add_gamepad_mappings(const std::filesystem::path& file);

/// The name and the GUID of a device that has no mapping, and a button held down. Some mice and keyboards
/// pass for joysticks, so being plugged in is not enough.
std::optional<std::string> unknown_gamepad_in_use();

}  // namespace shamble::app
