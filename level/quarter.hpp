// The walled quarter of a siege.
#pragma once

#include <cstdint>
#include <vector>

#include "level/level.hpp"

namespace shamble {

/// How much larger things are than for a horde of 3,000: the fourth root of the ratio, and at least 0.75.
float siege_growth(std::uint32_t zombies);

/// Open ground at the street's level, by which the horde can walk through a line of defence.
struct Gateway {
    Rectangle area;            ///< whole cells: the gap, through all of the wall's thickness
    glm::vec2 outwards{0.0F};  ///< along an axis
};

/// Those in one of a Quarter's boxes.
std::vector<Gateway> gateways_of(const Level& level, const Rectangle& line);

/// Makes a level ready for a siege, so that it has a quarter, that quarter's walls, a rescue place within its
/// inner line, spawn areas outside its outer line and, where it raises the walls, a start on the outer one.
/// It adds lights, so a bare level is to be dressed first. It changes nothing the second time. Throws
/// InputError, with the cause, if there is no room for a quarter or none for a horde outside it.
void fortify(Level& level, std::uint32_t zombies);

/// A fortified town with ground before it for so many zombies, which its spawn areas cover. A seed gives the
/// same on every machine.
Level generate_siege_town(std::uint64_t seed, std::uint32_t zombies);

}  // namespace shamble
