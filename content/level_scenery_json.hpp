#pragma once

#include "content/json_reader.hpp"
#include "content/level.hpp"

namespace shamble {

inline constexpr std::size_t most_level_props = 100'000;
inline constexpr std::size_t most_level_lights = 16'384;

/// Reads "props", "lights" and "ground" into a level whose walls are painted.
void read_scenery(const JsonValue& root, Level& level);

}  // namespace shamble
