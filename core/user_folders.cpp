#include "core/user_folders.hpp"

#include <cstdlib>

namespace shamble {
namespace {

std::filesystem::path user_folder(const char* variable, const char* within_home) {
    // The specification has a relative path ignored.
    if (const char* chosen = std::getenv(variable); chosen != nullptr && chosen[0] == '/') {
        return std::filesystem::path(chosen) / "shamble";
    }
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr ? home : "") / within_home / "shamble";
}

}  // namespace

std::filesystem::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

}  // namespace shamble
