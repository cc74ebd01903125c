#include "core/temporary_file.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <random>
#include <utility>

#include "core/file_lock.hpp"
#include "core/platform.hpp"

namespace shamble {
namespace {

using PathText = const std::filesystem::path::value_type*;

/// What remove_all removes: it may neither lock nor allocate. A file that finds no free place is
/// only left behind by a signal.
std::array<std::atomic<PathText>, 2048> unfinished_paths{};

void replace_unfinished(PathText before, PathText after) {
    for (std::atomic<PathText>& place : unfinished_paths) {
        if (PathText expected = before; place.compare_exchange_strong(expected, after)) {
            return;
        }
    }
}

/// Files that are written together need only one look through their folder. This is a hash of its path, since
/// MinGW frees a thread's variables before it destroys them.
thread_local std::size_t cleared_folder = 0;

/// The lock speaks for a writer whose process can't be seen from here, as in another container.
void clear_abandoned_files(const std::filesystem::path& folder) {
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(folder, fault); !fault && entry != end(entry);
         entry.increment(fault)) {
        const std::string name = entry->path().filename().string();
        int writer = 0;
        int length = 0;
        std::error_code gone;
        if (std::sscanf(name.c_str(), ".shamble-%9d-%*8x.tmp%n", &writer, &length) == 1 &&
            length == std::ssize(name) && platform::process_is_gone(writer) && entry->is_regular_file(gone) &&
            FileLock(entry->path()).held()) {
            platform::remove_file(entry->path().c_str());
        }
    }
}

}  // namespace

TemporaryFile::TemporaryFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() /
            fmt::format(".shamble-{}-{:08x}.tmp", platform::process_id(), std::random_device()())) {
    const std::filesystem::path folder = target_.parent_path();
    if (std::exchange(cleared_folder, hash_value(folder)) != hash_value(folder)) {
        clear_abandoned_files(folder);
    }
    replace_unfinished(nullptr, path_.c_str());
}

TemporaryFile::~TemporaryFile() {
    platform::remove_file(path_.c_str());
    replace_unfinished(path_.c_str(), nullptr);
    cleared_folder = 0;
}

std::FILE* TemporaryFile::create() const {
    std::FILE* const file = platform::create_like(path_, target_);
    if (file != nullptr) {
        platform::try_lock(file);
    }
    return file;
}

std::error_code TemporaryFile::replace_target() const {
    return platform::replace_file(path_, target_);
}

void TemporaryFile::remove_all() {
    for (const std::atomic<PathText>& place : unfinished_paths) {
        if (PathText path = place) {
            platform::remove_file(path);
        }
    }
}

}  // namespace shamble
