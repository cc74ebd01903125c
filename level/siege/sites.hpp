// Finds the places of a siege in a level that was not made for one.
#pragma once

#include <optional>
#include <vector>

#include "level/siege/ramparts.hpp"

namespace shamble {

/// A few quarters on open ground near the player's start, the best first. None if the level is too small.
std::vector<Quarter> possible_quarters(const Level& level, const SiegeMeasures& measures);

/// The street's cell with the most room round it, and of those the nearest to the middle.
std::optional<glm::ivec2> landing_cell(const Level& level, const Lot& within);

/// The place on top of those stretches from which most open ground is seen. There is at least one.
glm::vec2 widest_view(const Level& level, const DefenceLine& line, const std::vector<WallStretch>& stretches);

}  // namespace shamble
