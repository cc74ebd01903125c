#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <limits>
#include <numeric>
#include <string>

#include "core/platform.hpp"
#include "core/system.hpp"

namespace shamble {

std::filesystem::path platform::user_folder(UserFolder kind) {
    constexpr std::array below_home{".config", ".local/share", ".cache"};
    const char* const home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr ? home : "") / below_home.at(static_cast<std::size_t>(kind));
}

std::filesystem::path platform::program_file() {
    return std::filesystem::read_symlink("/proc/self/exe");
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

ProcessorSeconds processor_seconds() {
    // User, nice, system, idle, waiting for a disk, interrupts, soft interrupts and stolen: see proc(5).
    std::array<double, 8> ticks{};
    std::ifstream table("/proc/stat");
    std::string label;
    table >> label;
    for (double& count : ticks) {
        table >> count;
    }
    const auto ticks_a_second = static_cast<double>(sysconf(_SC_CLK_TCK));
    return {.all = std::accumulate(ticks.begin(), ticks.end(), 0.0) / ticks_a_second,
            .idle = (ticks[3] + ticks[4]) / ticks_a_second,
            .own = static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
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

bool matches_wildcards(const std::string& name, const std::string& pattern) {
    return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace shamble
