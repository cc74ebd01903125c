// Use these in place of std::filesystem's absolute, canonical, relative and lexically_normal. On Windows,
// GCC's take the network path \\server\share for a folder on the current drive.
#pragma once

#include <filesystem>

namespace shamble {

std::filesystem::path absolute_path(const std::filesystem::path& path);

/// Absolute, with no `.` or `..`. It need not exist.
std::filesystem::path resolved_path(const std::filesystem::path& path);

/// The same, but a file that is a link keeps its own name and folder.
inline std::filesystem::path in_resolved_folder(const std::filesystem::path& file) {
    return resolved_path(absolute_path(file).parent_path()) / file.filename();
}

/// Empty if there is no way from one to the other, as between two of Windows' drives.
inline std::filesystem::path relative_path(const std::filesystem::path& path,
                                           const std::filesystem::path& folder) {
    return resolved_path(path).lexically_relative(resolved_path(folder));
}

}  // namespace shamble
