#pragma once

#include "sim/tool/arguments.hpp"
#include "sim/tool/scenario.hpp"
#include "sim/tool/summary.hpp"

namespace shamble::sim::tool {

/// Simulates, showing progress, and writes the dump and the plot. It needs a current OpenGL context.
Summary run(const Scenario& scenario, const Arguments& arguments);

}  // namespace shamble::sim::tool
