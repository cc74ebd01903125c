#pragma once

#include <cstdint>

#include "level/level.hpp"

namespace shamble {

inline constexpr int city_side = 1024;  ///< metres

/// A dressed city in cells of a metre, whose open ground is all connected. The player starts by a camp fire
/// in the square at its middle, and Level::rescue is a helipad 300 to 400 m away by road (nearer in a city
/// too small for that). `side` is at least 256. A seed gives the same city on every machine.
Level generate_city(std::uint64_t seed, int side = city_side);

}  // namespace shamble
