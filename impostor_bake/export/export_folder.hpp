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

/// What tells an exported text from the user's own, or from an edited one. Line ends don't count.
std::string text_checksum(std::string_view bytes);

/// A folder to export into. It may hold an earlier export, and anything else.
class ExportFolder {
public:
    /// Throws InputError if the folder could not be written.
    explicit ExportFolder(std::filesystem::path folder);

    /// Throws InputError if the folder has a file of this name that the earlier export did not write.
    void require_free(std::string_view name) const;

    /// Replaces all the files or none, and then removes the rest of the earlier export.
    void write(const ExportedFiles& files) const;

private:
    void find_earlier_files();
    std::string read_to_replace(const std::string& name);
    void claim(const std::string& name) const;

    std::filesystem::path folder_;
    std::set<std::string> earlier_files_;
    std::set<std::string> read_files_;  ///< which are no inputs for that
};

}  // namespace shamble::bake
