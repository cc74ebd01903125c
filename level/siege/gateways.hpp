// Where to leave gateways in lines that are drawn across a level's streets.
#pragma once

#include <vector>

#include "content/regions.hpp"
#include "level/siege/ramparts.hpp"

namespace shamble {

/// Before a line is raised: a gap of up to `width` metres in each street that crosses it, and several where
/// it crosses open ground.
std::vector<LineSpan> possible_gateways(const Level& level, const DefenceLine& line, float width);

/// The parts into which walls divide the streets, as gateways join them.
class StreetParts {
public:
    /// The lines are raised, and have no gateways yet.
    explicit StreetParts(const Level& level);

    /// Picks `usual` of them, well apart, and up to `most` where that joins more of the streets.
    std::vector<LineSpan> choose(const DefenceLine& line, std::vector<LineSpan> possible, int usual,
                                 int most);

    bool are_joined(glm::ivec2 one, glm::ivec2 other) const;
    /// Square metres, or for large cells what stands for them; 0 off the street.
    float area_round(glm::ivec2 cell) const;

private:
    std::optional<std::uint32_t> part_at(glm::ivec2 cell) const;

    float metre_;  ///< in cells
    Regions regions_;
    std::vector<std::uint32_t> joined_to_;  ///< by region
    std::vector<std::uint32_t> cell_counts_;
};

}  // namespace shamble
