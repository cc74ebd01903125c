#pragma once

#include "level/level.hpp"
#include "level/story/story.hpp"

namespace shamble {

/// Where a door is among a level's cells: those that it fills when shut. They are cut off at the level's
/// edge, so there may be none.
struct Doorway : WallGap {
    Doorway(const Door& door, const CellGrid& grid);

    glm::vec2 centre{0.0F};  ///< of those cells, in metres
};

}  // namespace shamble
