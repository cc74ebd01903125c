#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "level/level.hpp"
#include "sim/definition.hpp"

namespace shamble::simulator {

/// The agents of a table with the columns id, x and y, each on the level's open ground. Throws an
/// InputError that starts with `name` and the line.
std::vector<sim::Agent> decode_start_file(std::string_view bytes, std::string_view name, const Level& level);
std::vector<sim::Agent> load_start_file(const std::filesystem::path& path, const Level& level);

}  // namespace shamble::simulator
