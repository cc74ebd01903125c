#pragma once

#include "content/level.hpp"
#include "content/story/story.hpp"

namespace shamble {

/// Where a door is among a level's cells.
struct Doorway {
    Doorway(const Door& door, const Level& level);

    glm::ivec2 through{1, 0};  ///< the door's heading, along an axis
    /// The cells that the shut door fills: one thick, and cut off at the level's edge, so there may be none.
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{0};
    glm::vec2 centre{0.0F};  ///< of those cells, in metres
};

}  // namespace shamble
