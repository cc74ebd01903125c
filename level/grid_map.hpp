#pragma once

#include <string_view>

#include "level/level.hpp"

/// The grid maps of the Moving AI benchmarks (Sturtevant, 2012). Both functions take decode_text's output.
namespace shamble {

bool looks_like_grid_map(std::string_view text);

/// Throws an InputError that starts with `name` and the line.
Level decode_grid_map(std::string_view text, std::string_view name, float cell_size);

}  // namespace shamble
