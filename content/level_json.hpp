#pragma once

#include <string_view>

#include "content/level.hpp"

namespace shamble {

inline constexpr std::string_view level_format_name = "shamble-level";
inline constexpr int level_format_version = 1;

/// Shamble's own format (docs/levels.md), from decode_text's output. Throws an InputError that starts with
/// `name` and the line and column, or the path of the value.
Level decode_level_json(std::string_view text, std::string_view name);

}  // namespace shamble
