#pragma once

#include <optional>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/definition.hpp"
#include "simulator/arguments.hpp"

namespace shamble::simulator {

/// All that a run starts from.
struct Scenario {
    Level level;
    sim::CrowdDefinition definition;
    std::vector<sim::Agent> agents;
    Terrain terrain;
    std::vector<std::string> kind_names;  ///< by Kind, if there is a scenario file
    std::optional<std::string> saved;     ///< the crowd to go on from
};

/// Reads and checks every input. It needs no GPU, so a bad file is refused at once.
Scenario load_scenario(const Arguments& arguments);

}  // namespace shamble::simulator
