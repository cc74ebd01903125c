#pragma once

#include <string_view>

#include "level/level.hpp"

namespace shamble {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// A level from a PNG of any kind, a pixel a cell: what is dark, when laid on white paper, is wall.
/// Throws an InputError that starts with `name`.
Level decode_floor_plan(std::string_view bytes, std::string_view name, float cell_size);

}  // namespace shamble
