#pragma once

#include <filesystem>

namespace shamble {

// Shamble's own folders: below those that the XDG variables name, or else where the system has such files.
// They may not exist yet.

std::filesystem::path config_folder();
std::filesystem::path data_folder();
/// For things that can be made again. Throws InputError if there is none.
std::filesystem::path cache_folder();

}  // namespace shamble
