#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace shamble::bake {

inline constexpr std::string_view exported_description = "character.json";

/// Bytes by file name. One of them is the description, which tells what the others are.
using ExportedFiles = std::map<std::string, std::string>;

/// A folder to export into. It may hold an earlier export, and anything else.
class ExportFolder {
public:
    /// Throws InputError if the folder could not be written.
    explicit ExportFolder(std::filesystem::path folder);

    /// Throws InputError if the folder has a file of this name that is not part of the earlier export.
    void require_free(std::string_view name) const;

    /// Replaces all the files or none, and then removes the rest of the earlier export.
    void write(const ExportedFiles& files) const;

private:
    std::filesystem::path folder_;
    std::set<std::string> earlier_files_;
};

}  // namespace shamble::bake
