#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/error.hpp"
#include "core/paths.hpp"
#include "core/platform.hpp"

namespace shamble::platform {
namespace {

std::error_code error_unless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
}

}  // namespace

std::FILE* open_to_read(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "re");
}

std::FILE* open_stream_to_write(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "we");
}

std::FILE* open_standard_output() {
    // Opening it anew would lose its place in a file.
    return fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
}

std::FILE* create_like(const std::filesystem::path& path, const std::filesystem::path& model) {
    std::FILE* const file = std::fopen(path.c_str(), "wxe");
    if (struct stat earlier{}; file != nullptr && stat(model.c_str(), &earlier) == 0) {
        fchmod(fileno(file), earlier.st_mode & ACCESSPERMS);
    }
    return file;
}

std::FILE* open_to_lock(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "ae");
}

bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

std::error_code flush_to_disk(std::FILE* file) {
    return error_unless(fsync(fileno(file)) == 0);
}

std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    return error_unless(std::rename(source.c_str(), target.c_str()) == 0);
}

void remove_file(const char* path) {
    unlink(path);
}

bool is_stream(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

std::error_code write_access(const std::filesystem::path& path) {
    return error_unless(access(path.c_str(), W_OK) == 0);
}

std::filesystem::path link_target(const std::filesystem::path& path) {
    constexpr int most_links = 40;  // as Linux allows
    std::error_code error;
    std::filesystem::path target = std::filesystem::absolute(path, error);
    for (int links = 0; std::filesystem::is_symlink(target, error); ++links) {
        if (links == most_links) {
            throw InputError("{}: cannot write: {}", path.string(), std::generic_category().message(ELOOP));
        }
        target = target.parent_path() / std::filesystem::read_symlink(target);
    }
    return target;
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
    if (struct stat status{}; stat(path.c_str(), &status) == 0) {
        return S_ISREG(status.st_mode) ? std::optional(FileIdentity(status.st_dev, status.st_ino, ""))
                                       : std::nullopt;
    }
    std::error_code unreachable;
    const std::filesystem::path whole = std::filesystem::weakly_canonical(link_target(path), unreachable);
    return unreachable ? std::nullopt : std::optional(FileIdentity(0, 0, whole));
}

}  // namespace shamble::platform

std::filesystem::path shamble::absolute_path(const std::filesystem::path& path) {
    return std::filesystem::absolute(path.empty() ? "." : path);
}

std::filesystem::path shamble::resolved_path(const std::filesystem::path& path) {
    std::error_code unreachable;
    std::filesystem::path whole = std::filesystem::weakly_canonical(absolute_path(path), unreachable);
    return unreachable ? absolute_path(path).lexically_normal() : whole;
}
