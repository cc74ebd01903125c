#include "core/user_folders.hpp"

#include <cstdlib>

#include "core/error.hpp"
#include "core/platform.hpp"

namespace shamble {
namespace {

std::filesystem::path own_folder(const char* variable, platform::UserFolder kind) {
    const char* const text = std::getenv(variable);
    const std::filesystem::path chosen = text != nullptr ? text : "";
    // The specification has a relative path ignored.
    return (chosen.is_absolute() ? chosen : platform::user_folder(kind)) / "shamble";
}

}  // namespace

std::filesystem::path config_folder() {
    return own_folder("XDG_CONFIG_HOME", platform::UserFolder::config);
}

std::filesystem::path data_folder() {
    return own_folder("XDG_DATA_HOME", platform::UserFolder::data);
}

std::filesystem::path cache_folder() {
    std::filesystem::path folder = own_folder("XDG_CACHE_HOME", platform::UserFolder::cache);
    if (!folder.is_absolute()) {
        throw InputError("there is no cache folder: set XDG_CACHE_HOME or HOME");
    }
    return folder;
}

}  // namespace shamble
