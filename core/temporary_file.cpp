#include "core/temporary_file.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <random>
#include <utility>

#include "core/file_lock.hpp"

namespace shamble {
namespace {

/// What remove_all removes: it may neither lock nor allocate. A file that finds no free place is
/// only left behind by a signal.
std::array<std::atomic<const char*>, 2048> unfinished_paths{};

void replace_unfinished(const char* before, const char* after) {
    for (std::atomic<const char*>& place : unfinished_paths) {
        if (const char* expected = before; place.compare_exchange_strong(expected, after)) {
            return;
        }
    }
}

/// Files that are written together need only one look through their folder.
thread_local std::filesystem::path cleared_folder;

/// The lock speaks for a writer whose process can't be seen from here, as in another container.
void clear_abandoned_files(const std::filesystem::path& folder) {
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(folder, fault); !fault && entry != end(entry);
         entry.increment(fault)) {
        const std::string name = entry->path().filename();
        int writer = 0;
        int length = 0;
        std::error_code gone;
        if (std::sscanf(name.c_str(), ".shamble-%9d-%*8x.tmp%n", &writer, &length) == 1 &&
            length == std::ssize(name) && kill(writer, 0) != 0 && errno == ESRCH &&
            entry->is_regular_file(gone) && FileLock(entry->path()).held()) {
            unlink(entry->path().c_str());
        }
    }
}

}  // namespace

TemporaryFile::TemporaryFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / fmt::format(".shamble-{}-{:08x}.tmp", getpid(), std::random_device()())) {
    if (std::exchange(cleared_folder, target_.parent_path()) != target_.parent_path()) {
        clear_abandoned_files(cleared_folder);
    }
    replace_unfinished(nullptr, path_.c_str());
}

TemporaryFile::~TemporaryFile() {
    unlink(path_.c_str());
    replace_unfinished(path_.c_str(), nullptr);
    cleared_folder.clear();
}

std::FILE* TemporaryFile::create() const {
    std::FILE* const file = std::fopen(path_.c_str(), "wbx");
    if (file == nullptr) {
        return nullptr;
    }
    flock(fileno(file), LOCK_EX | LOCK_NB);
    if (struct stat earlier{}; stat(target_.c_str(), &earlier) == 0) {
        fchmod(fileno(file), earlier.st_mode & ACCESSPERMS);
    }
    return file;
}

bool TemporaryFile::replace_target() const {
    return std::rename(path_.c_str(), target_.c_str()) == 0;
}

void TemporaryFile::remove_all() {
    for (const std::atomic<const char*>& place : unfinished_paths) {
        if (const char* const path = place) {
            unlink(path);
        }
    }
}

}  // namespace shamble
