#pragma once

#include <string_view>

#include "content/image.hpp"
#include "simulator/crowd_history.hpp"
#include "simulator/scenario.hpp"

namespace shamble::simulator {

/// The part of the map in which things happened, north up, with peak density, trails and goals.
Image draw_plot(const Scenario& scenario, const CrowdHistory& history, std::string_view caption);

}  // namespace shamble::simulator
