#include "core/file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/platform.hpp"
#include "core/temporary_file.hpp"

namespace shamble {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standard_output = "/dev/stdout";

void require_success(std::string_view verb, const fs::path& path, std::error_code error) {
    if (error) {
        throw InputError("{}: cannot {}: {}", path.string(), verb, error.message());
    }
}

void fail_to(std::string_view verb, const fs::path& path, int code) {
    require_success(verb, path, {code != 0 ? code : EIO, std::generic_category()});
}

void require_replaceable(const fs::path& file) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    if (!fs::exists(status)) {
        return;
    }
    // A rename needs only the folder's permission, and the superuser needs none.
    const fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    const std::error_code error = platform::write_access(file);
    if ((status.permissions() & writing) == fs::perms::none ||
        error == make_error_code(std::errc::permission_denied)) {
        throw InputError("{}: cannot write: the file is read-only", file.string());
    }
    require_success("write", file, error);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const std::unique_ptr<std::FILE, CloseFile> file(platform::open_to_read(path));
    if (!file) {
        fail_to("open", path, errno);
    }
    claim_input(path);
    const auto require_within_limit = [&](std::size_t count) {
        if (count > most_bytes) {
            throw InputError("{}: larger than the limit of {} MiB", path.string(), most_bytes / mebibyte);
        }
    };
    std::error_code is_no_file;
    const std::uintmax_t size = fs::file_size(path, is_no_file);
    require_within_limit(is_no_file ? 0 : size);

    std::string bytes;
    bytes.reserve(is_no_file ? 0 : size);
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
    if (path == standard_output) {
        return;
    }
    if (platform::is_stream(path)) {
        require_success("write", path, platform::write_access(path));
        return;
    }
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        fail_to("write", path, EISDIR);
    }
    require_success("write", path, platform::write_access(platform::link_target(path).parent_path() / "."));
    require_replaceable(path);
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
        file_.reset(platform::open_standard_output());
    } else if (platform::is_stream(path_)) {  // A rename would replace it.
        file_.reset(platform::open_stream_to_write(path_));
    } else {
        temporary_ = std::make_unique<TemporaryFile>(platform::link_target(path_));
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

fs::path FileWriter::hidden_file() const {
    return temporary_ ? temporary_->path() : fs::path();
}

void FileWriter::close() {
    if (!file_) {
        return;
    }
    if (std::fflush(file_.get()) != 0) {
        fail_to("write", path_, errno);
    }
    if (temporary_) {
        require_success("write", path_, platform::flush_to_disk(file_.get()));
    }
    file_.reset();
}

void FileWriter::finish() {
    close();
    if (temporary_) {
        require_success("write", path_, temporary_->replace_target());
    }
}

}  // namespace shamble
