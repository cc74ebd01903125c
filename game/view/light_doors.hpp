#pragma once

#include <span>
#include <vector>

#include "scenes/scenery.hpp"

namespace shamble::view {

/// The leaves of doors and the panels of gates among some actors, as what stops light.
std::vector<render::DoorPanel> doors_among(std::span<const render::Actor> actors,
                                           const render::PropCharacters& props);

}  // namespace shamble::view
