// What the game's own JSON files share.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "core/json_reader.hpp"
#include "core/text.hpp"

namespace shamble::store {

/// Parses a file and checks its "format" and "version". Throws InputError.
JsonValue read_versioned(const std::filesystem::path& path, std::string_view format, int version,
                         std::size_t largest_file = 128 * mebibyte);

/// JSON's numbers don't hold 64 bits, so these are text. Throws InputError.
std::uint64_t read_wide(const JsonValue& value, int base);

/// The enumerator whose name a value holds, in any letter case. Throws InputError.
template <typename Enum, typename Names>
Enum read_choice(const JsonValue& value, const Names& names) {
    return static_cast<Enum>(value.choice(std::vector<std::string_view>(names.begin(), names.end())));
}

/// A file that the game keeps for the player. Trouble with it never stops the game, and never loses what
/// the file holds: it becomes a notice.
class KeptFile {
public:
    explicit KeptFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// Calls `read` if there is a file. If that throws InputError, the file moves to a name of its own.
    void load(const std::function<void(const std::filesystem::path&)>& read,
              std::vector<std::string>& notices);
    void save(std::string_view text, std::vector<std::string>& notices) const;

private:
    std::filesystem::path path_;
    bool protected_ = false;  ///< it is damaged and could not be moved
};

}  // namespace shamble::store
