#pragma once

#include <filesystem>

namespace shamble {

// Shamble's own folders by the XDG Base Directory rules. They may not exist yet.

std::filesystem::path config_folder();
std::filesystem::path data_folder();

}  // namespace shamble
