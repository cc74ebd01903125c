#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace shamble {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// A whole file's bytes. Throws InputError if it is missing, unreadable, empty, a Git LFS pointer or
/// larger than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Replaces a file in one step: after a failure, an interruption or a crash the earlier file is whole.
/// Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws the InputError that write_file would for a path that can't be written, before long work.
void require_writable(const std::filesystem::path& path);

}  // namespace shamble
