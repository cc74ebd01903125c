#pragma once

#include "simulator/arguments.hpp"
#include "simulator/run_report.hpp"
#include "simulator/scenario.hpp"

namespace shamble::simulator {

/// Simulates, showing progress, and writes the dump and the plot. It needs a current OpenGL context.
RunReport run(const Scenario& scenario, const Arguments& arguments);

}  // namespace shamble::simulator
