#include "core/file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/file_claims.hpp"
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

/// A rename needs only the folder's permission, and the superuser needs none.
bool is_read_only(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 &&
           ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
    struct stat status {};
    if (!file || fstat(fileno(file.get()), &status) != 0) {
        fail_to("open", path, errno);
    }
    claim_input(path);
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
    if (!is_stream(path) && is_read_only(path)) {
        throw InputError("{}: cannot write: the file is read-only", path.string());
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
