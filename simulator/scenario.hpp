#pragma once

#include <functional>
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
};

/// Lays out a horde round the level's player start. That is scenes/'s work, which sim/ may not include.
using HordeLayout =
    std::function<sim::CrowdDefinition(const Level& level, std::uint64_t zombies, std::uint64_t seed)>;

/// Reads and checks every input. It needs no GPU, so a bad file is refused at once.
Scenario load_scenario(const Arguments& arguments, const HordeLayout& lay_out_horde);

}  // namespace shamble::simulator
