#pragma once

#include <string_view>

#include "content/image.hpp"
#include "sim/tool/recording.hpp"
#include "sim/tool/scenario.hpp"

namespace shamble::sim::tool {

/// The part of the map in which things happened, north up, with peak density, trails and goals.
Image draw_plot(const Scenario& scenario, const Recording& recording, std::string_view caption);

}  // namespace shamble::sim::tool
