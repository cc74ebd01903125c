#pragma once

#include <glm/glm.hpp>
#include <vector>

namespace shamble::render {

/// A point that the outline should pass near.
struct Knot {
    glm::vec2 place;
    std::size_t corner = 0;  ///< among all the grid's corners along the chain, the one that moves to it
    bool is_corner = false;  ///< a true one, which stays in place
    bool is_kept = is_corner;
};

/// The ends of the straight sides that stand for a chain of cells' edges, given by its corners. Unless it
/// `may_slant`, they are those corners.
std::vector<Knot> knots_of(const std::vector<glm::ivec2>& corners, bool may_slant);

inline int cells_between(glm::ivec2 from, glm::ivec2 to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

}  // namespace shamble::render
