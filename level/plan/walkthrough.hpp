#pragma once

#include "level/plan/problems.hpp"

namespace shamble {

/// Plays a level in thought, as a player would who goes everywhere, takes everything and never lets a door
/// shut again. Gives the objectives that even so can't be met, and a rescue that can't be reached.
std::vector<Problem> walk_through(const Level& level);

}  // namespace shamble
