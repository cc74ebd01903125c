#pragma once

#include <cstdint>
#include <vector>

#include "content/level.hpp"

namespace shamble::render {

/// For each cell, how far its centre is from the nearest wall's centre: 255 is glsl::most_clearance or
/// more. The ground's pavements, kerbs and dark corners follow it.
std::vector<std::uint8_t> clearance_of(const Level& level);

}  // namespace shamble::render
