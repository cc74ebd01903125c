#pragma once

#include <string>

#include "level/level.hpp"

namespace shamble::test {

/// The rows from north to south, each ending in a space, with # for wall and . for open ground.
inline std::string picture_of(const Level& level) {
    std::string picture;
    for (int row = level.cells.y - 1; row >= 0; --row) {
        for (int column = 0; column < level.cells.x; ++column) {
            picture += level.is_wall({column, row}) ? '#' : '.';
        }
        picture += ' ';
    }
    return picture;
}

inline float height_at(const Level& level, glm::ivec2 cell) {
    return wall_height_step * static_cast<float>(level.walls[level.index_of(cell)]);
}

}  // namespace shamble::test
