#include "core/system.hpp"

#include <unistd.h>

#include <fstream>
#include <limits>
#include <string>

namespace shamble {

std::filesystem::path asset_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "shamble";
}

std::size_t available_memory() {
    std::ifstream table("/proc/meminfo");
    for (std::string word; table >> word;) {
        if (std::size_t kibibytes = 0; word == "MemAvailable:" && table >> kibibytes) {
            return kibibytes * 1024;
        }
    }
    return std::numeric_limits<std::size_t>::max();
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

}  // namespace shamble
