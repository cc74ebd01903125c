#include "core/file_lock.hpp"

#include "core/platform.hpp"

namespace shamble {

FileLock::FileLock(const std::filesystem::path& path) : file_(platform::open_to_lock(path)) {
    if (file_ && !platform::try_lock(file_.get())) {
        file_.reset();
    }
}

}  // namespace shamble
