#pragma once

#include "simulator/arguments.hpp"
#include "simulator/scenario.hpp"
#include "simulator/summary.hpp"

namespace shamble::simulator {

/// Simulates, showing progress, and writes the dump and the plot. It needs a current OpenGL context.
Summary run(const Scenario& scenario, const Arguments& arguments);

}  // namespace shamble::simulator
