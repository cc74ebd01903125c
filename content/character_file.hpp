#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "content/character.hpp"

namespace shamble {

/// The bytes of an `.imp` file (docs/imp-format.md). The character is not validated.
std::string encode_character(const Character& character);

/// Returns only a character that passes validate_character. Throws an InputError that starts with `name`.
Character decode_character(std::string_view bytes, std::string_view name);

/// Refuses a character that could not be loaded again. After any failure an earlier file is whole.
void save_character(const std::filesystem::path& path, const Character& character);
Character load_character(const std::filesystem::path& path);

/// Whether the file starts like an `.imp` file. False if it can't be read. Call it with its namespace:
/// std::filesystem has a function of this name, for devices.
bool is_imp_file(const std::filesystem::path& path);

}  // namespace shamble
