#include "core/file_lock.hpp"

#include <sys/file.h>

namespace shamble {

FileLock::FileLock(const std::filesystem::path& path) : file_(std::fopen(path.c_str(), "ae")) {
    if (file_ && flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0) {
        file_.reset();
    }
}

}  // namespace shamble
