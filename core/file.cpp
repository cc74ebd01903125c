#include "core/file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <list>
#include <memory>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/temporary_file.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standard_output = "/dev/stdout";

[[noreturn]] void fail_to(std::string_view verb, const fs::path& path, int code) {
    throw InputError("{}: cannot {}: {}", path.string(), verb, std::generic_category().message(code));
}

/// Devices and pipes are written in place: a rename would replace them.
bool is_stream(const fs::path& path) {
    std::error_code ignored;
    return path == standard_output || fs::is_other(fs::status(path, ignored));
}

/// Writing through a symbolic link replaces its target, or makes it, and keeps the link.
fs::path link_target(const fs::path& path) {
    constexpr int most_links = 40;  // as Linux allows
    std::error_code error;
    fs::path target = fs::absolute(path, error);
    for (int links = 0; fs::is_symlink(target, error); ++links) {
        if (links == most_links) {
            fail_to("write", path, ELOOP);
        }
        target = target.parent_path() / fs::read_symlink(target);
    }
    return target;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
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
    if (path.empty()) {
        throw InputError("cannot write a file whose name is empty");
    }
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        fail_to("write", path, EISDIR);
    }
    const fs::path needed = is_stream(path) ? path : link_target(path).parent_path() / ".";
    if (path != standard_output && access(needed.c_str(), W_OK) != 0) {
        fail_to("write", path, errno);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    FileWriter writer(path);
    writer.write(bytes);
    writer.finish();
}

void write_files(const std::vector<FileToWrite>& files) {
    std::list<FileWriter> writers;
    for (const FileToWrite& file : files) {
        FileWriter& writer = writers.emplace_back(file.path);
        writer.write(file.bytes);
        writer.close();
    }
    for (FileWriter& writer : writers) {
        writer.finish();
    }
}

FileWriter::FileWriter(fs::path path) : path_(std::move(path)) {
    require_writable(path_);
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
    if (path_ == standard_output) {
        file_.reset(fdopen(dup(STDOUT_FILENO), "wb"));  // Opening it anew would lose its place in a file.
    } else if (is_stream(path_)) {
        file_.reset(std::fopen(path_.c_str(), "wb"));
    } else {
        temporary_ = std::make_unique<TemporaryFile>(link_target(path_));
        file_.reset(temporary_->create());
    }
    if (!file_) {
        fail_to("write", path_, errno);
    }
}

FileWriter::~FileWriter() = default;

void FileWriter::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail_to("write", path_, errno);
    }
}

void FileWriter::close() {
    if (!file_) {
        return;
    }
    if (std::fflush(file_.get()) != 0 || (temporary_ && fsync(fileno(file_.get())) != 0)) {
        fail_to("write", path_, errno);
    }
    file_.reset();
}

void FileWriter::finish() {
    close();
    if (temporary_ && !temporary_->replace_target()) {
        fail_to("write", path_, errno);
    }
}

}  // namespace shamble
