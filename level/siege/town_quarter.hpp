#pragma once

#include <vector>

#include "level/siege/ramparts.hpp"

namespace shamble {

/// Where the parts of a generated town's quarter lie. Its back is on the level's southern edge.
struct QuarterLayout {
    Lot outer;
    Lot inner;
    std::vector<int> north_gateways;          ///< the x of each one's middle, from west to east
    std::array<bool, 2> has_flank_gateway{};  ///< in the west, and in the east
    int flank_gateway = 0;                    ///< the y of their middles
    int flank_end = 0;                        ///< south of this y, tall houses close the sides
    int bastion = 0;                          ///< the x of its middle
};

QuarterLayout lay_out_quarter(int middle, const SiegeMeasures& measures, Random& random);

/// Builds the quarter's walls, streets and houses, and sets the level's quarter, start and rescue place.
void build_quarter(Level& level, const QuarterLayout& layout, const SiegeMeasures& measures,
                   Ramparts& ramparts, Random& random);

}  // namespace shamble
