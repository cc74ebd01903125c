#include "core/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <limits>
#include <string>

#include "core/assets.hpp"
#include "core/error.hpp"

namespace shamble {
namespace {

std::filesystem::path& chosen_asset_folder() {
    static std::filesystem::path folder;
    return folder;
}

}  // namespace

void use_asset_folder(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        throw InputError("{}: there is no such folder of Shamble's assets", folder.string());
    }
    chosen_asset_folder() = std::filesystem::canonical(folder);
}

std::filesystem::path asset_folder() {
    if (!chosen_asset_folder().empty()) {
        return chosen_asset_folder();
    }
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

void run_without_standard_error(const std::function<void()>& body) {
    struct Restorer {
        int original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
        ~Restorer() {
            dup2(original, STDERR_FILENO);
            close(original);
        }
    };
    const Restorer restorer;
    if (const int sink = restorer.original < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC); sink >= 0) {
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    body();
}

void suggest_environment(const char* name, const char* value) {
    setenv(name, value, 0);
}

}  // namespace shamble
