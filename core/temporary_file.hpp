#pragma once

#include <cstdio>
#include <filesystem>
#include <system_error>

namespace shamble {

/// The hidden file beside a target that FileWriter fills. Unless it has replaced the target, it is removed
/// with this object. What a killed process leaves is removed by the next write into that folder.
class TemporaryFile {
public:
    explicit TemporaryFile(std::filesystem::path target);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    /// Opens it, with the target's permissions if there is one already. On failure, null and errno.
    std::FILE* create() const;

    const std::filesystem::path& path() const { return path_; }
    std::error_code replace_target() const;

    /// Removes all of this process's, which is about to end. A signal handler may call it.
    static void remove_all();

private:
    std::filesystem::path target_;
    std::filesystem::path path_;
};

}  // namespace shamble
