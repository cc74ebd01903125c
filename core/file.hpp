#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace shamble {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file's bytes. Throws InputError if it is missing, unreadable, empty, a Git LFS pointer or
/// larger than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Replaces a file in one step: after a failure, an interruption or a crash the earlier file is whole.
/// Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view bytes);

struct FileToWrite {
    std::filesystem::path path;
    std::string_view bytes;
};

/// Like write_file, for files that belong together: none is replaced until all are on the disk.
void write_files(const std::vector<FileToWrite>& files);

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

class TemporaryFile;

/// write_file for output too large to hold: the pieces replace the file only when finish() is called.
class FileWriter {
public:
    explicit FileWriter(std::filesystem::path path);
    ~FileWriter();

    void write(std::string_view bytes);
    /// Where the pieces gather, for another program to fill in their stead. Empty for a pipe or a device.
    std::filesystem::path hidden_file() const;
    /// Ends the writing early: finish() can then no longer fail for lack of room.
    void close();
    void finish();

private:
    std::filesystem::path path_;
    std::unique_ptr<TemporaryFile> temporary_;  ///< none for a pipe or a device
    std::unique_ptr<std::FILE, CloseFile> file_;
};

/// Throws the InputError that write_file would for a path that can't be written, before long work.
void require_writable(const std::filesystem::path& path);

}  // namespace shamble
