#pragma once

#include <map>
#include <set>

#include "content/regions.hpp"
#include "level/level.hpp"

namespace shamble {

/// The parts of a level within which the player can walk while every door is shut. A gap that is too narrow
/// for a body divides them, as a ledge does. Props that don't block the crowd are taken to leave a way round.
class Walkable {
public:
    using RegionSet = std::set<std::uint32_t>;

    explicit Walkable(const Level& level);

    /// Those in which a body's centre can be inside the box.
    RegionSet in(const Rectangle& box) const;
    /// Those nearest to a point, if any is within `reach` metres.
    RegionSet near(glm::vec2 point, float reach) const;
    /// Those into which one can drop from a part.
    RegionSet below(std::uint32_t part) const;

private:
    Walkable(const Level& level, const std::vector<std::uint8_t>& floors);

    glm::ivec2 cells_;
    float cell_size_;
    int body_cells_;   ///< the side of a square that holds a body
    int scale_;        ///< 2 on a level with floors, where the steps between squares are cells too
    Regions regions_;  ///< of that square's south-west cell, times the scale
    std::map<std::uint32_t, RegionSet> drops_;
};

}  // namespace shamble
