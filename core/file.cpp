#include "core/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/error.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_to(std::string_view verb, const fs::path& path, int code) {
    throw InputError("{}: cannot {}: {}", path.string(), verb, std::generic_category().message(code));
}

/// Holds back Ctrl-C and its like while alive, so that no temporary file is left behind.
class DeferredSignals {
public:
    DeferredSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            sigaddset(&held, number);
        }
        pthread_sigmask(SIG_BLOCK, &held, &before_);
        std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
    }
    ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;

private:
    sigset_t before_{};
};

/// Devices and pipes, such as /dev/stdout, are written in place: a rename would replace them.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return fs::is_other(fs::status(path, ignored));
}

/// Writing through a symbolic link replaces its target and keeps the link.
fs::path link_target(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : target;
}

bool write_all(const fs::path& path, std::string_view bytes, bool to_disk) {
    const File file(std::fopen(path.c_str(), "wb"));
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && (!to_disk || fsync(fileno(file.get())) == 0);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const File file(std::fopen(path.c_str(), "rb"));
    struct stat status {};
    if (!file || fstat(fileno(file.get()), &status) != 0) {
        fail_to("open", path, errno);
    }
    const auto require_within_limit = [&](std::size_t size) {
        if (size > most_bytes) {
            throw InputError("{}: larger than the limit of {} MiB", path.string(), most_bytes / mebibyte);
        }
    };
    require_within_limit(static_cast<std::size_t>(status.st_size));

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        require_within_limit(bytes.size());  // A pipe has no size to ask for.
    }
    if (std::ferror(file.get()) != 0) {
        fail_to("read", path, errno);
    }
    if (bytes.empty()) {
        throw InputError("{}: the file is empty", path.string());
    }
    if (bytes.starts_with("version https://git-lfs")) {
        throw InputError("{}: this is a Git LFS pointer, not the file itself; run `git lfs pull`",
                         path.string());
    }
    return bytes;
}

void require_writable(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        fail_to("write", path, EISDIR);
    }
    const fs::path needed = is_stream(path) ? path : link_target(path).parent_path() / ".";
    if (access(needed.c_str(), W_OK) != 0) {
        fail_to("write", path, errno);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (!is_stream(path)) {
        write_files({{path, bytes}});
    } else if (!write_all(path, bytes, false)) {
        fail_to("write", path, errno);
    }
}

void write_files(const std::vector<FileToWrite>& files) {
    for (const FileToWrite& file : files) {
        require_writable(file.path);
    }
    const DeferredSignals deferred;
    std::vector<fs::path> temporaries;
    const auto give_up = [&](const fs::path& path) {
        const int code = errno;
        for (const fs::path& temporary : temporaries) {
            std::remove(temporary.c_str());
        }
        fail_to("write", path, code);
    };
    for (const FileToWrite& file : files) {
        temporaries.push_back(link_target(file.path).parent_path() /
                              fmt::format(".shamble-{}-{}.tmp", gettid(), temporaries.size()));
        if (!write_all(temporaries.back(), file.bytes, true)) {
            give_up(file.path);
        }
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (std::rename(temporaries[index].c_str(), link_target(files[index].path).c_str()) != 0) {
            give_up(files[index].path);
        }
    }
}

}  // namespace shamble
