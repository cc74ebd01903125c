#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "level/level.hpp"

namespace shamble {

/// A shipped level by its name, or a file: Shamble's JSON, a Moving AI map, a PNG floor plan (docs/levels.md)
/// or an OpenStreetMap extract (docs/towns.md). `cell_size`, in metres, is for all but the first, which
/// states its own. Throws InputError.
Level load_level(const std::string& name_or_path, float cell_size = 1.0F);

/// A level file's bytes. Their content tells the format; failing that, the extension of `file_name`.
Level decode_level(std::string_view bytes, std::string_view file_name, float cell_size = 1.0F);

/// In alphabetical order.
std::vector<std::string> shipped_level_names();

}  // namespace shamble
