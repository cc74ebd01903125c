#pragma once

#include <filesystem>

#include "core/file.hpp"

namespace shamble {

/// A claim on a file that ends with this object or its process, however that ends.
class FileLock {
public:
    FileLock() = default;
    /// Makes the file if there is none. It does not wait.
    explicit FileLock(const std::filesystem::path& path);

    /// False if another has the file, or it can't be made.
    bool held() const { return file_ != nullptr; }

private:
    std::unique_ptr<std::FILE, CloseFile> file_;
};

}  // namespace shamble
