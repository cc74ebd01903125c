#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/definition.hpp"

namespace shamble::simulator {

/// The crowd that a scenario file describes, as docs/shamble-sim.md says: its tuning, groups, capacity, and
/// one spawn for each entry of "groups". Throws an InputError that names the file, the place and the cause.
sim::CrowdDefinition load_scenario_file(const std::filesystem::path& path, const Level& level,
                                        sim::Tuning tuning, std::vector<std::string>& warnings);

}  // namespace shamble::simulator
