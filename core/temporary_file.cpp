#include "core/temporary_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <random>
#include <utility>

namespace shamble {
namespace {

/// What the signal handler removes: it may neither lock nor allocate. A file that finds no free place is
/// only left behind by a signal.
std::array<std::atomic<const char*>, 2048> unfinished_paths{};

void replace_unfinished(const char* before, const char* after) {
    for (std::atomic<const char*>& place : unfinished_paths) {
        if (const char* expected = before; place.compare_exchange_strong(expected, after)) {
            return;
        }
    }
}

void remove_unfinished_and_die(int signal_number) {
    for (const std::atomic<const char*>& place : unfinished_paths) {
        if (const char* const path = place) {
            unlink(path);
        }
    }
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

/// A signal that the program ignores or handles itself is left to it.
void watch_for_fatal_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action {};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = remove_unfinished_and_die;
            sigaction(number, &action, nullptr);
        }
    }
}

}  // namespace

TemporaryFile::TemporaryFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / fmt::format(".shamble-{}-{:08x}.tmp", getpid(), std::random_device()())) {
    watch_for_fatal_signals();
    replace_unfinished(nullptr, path_.c_str());
}

TemporaryFile::~TemporaryFile() {
    unlink(path_.c_str());
    replace_unfinished(path_.c_str(), nullptr);
}

std::FILE* TemporaryFile::create() const {
    std::FILE* const file = std::fopen(path_.c_str(), "wbx");
    if (struct stat earlier{}; file != nullptr && stat(target_.c_str(), &earlier) == 0) {
        fchmod(fileno(file), earlier.st_mode & ACCESSPERMS);
    }
    return file;
}

bool TemporaryFile::replace_target() const {
    return std::rename(path_.c_str(), target_.c_str()) == 0;
}

}  // namespace shamble
