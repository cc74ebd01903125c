#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "content/terrain.hpp"

namespace shamble::render {

/// Matches the edges between cells of different heights with Terrain::outlines: an edge stands for the side
/// that runs between the centres of its two cells. So overlapping walls and doorways need no clipping. All
/// places are in cells, and an edge is given by one of its corners and the step to the other.
class TrueSides {
public:
    explicit TrueSides(const Terrain& terrain);

    /// Whether any edge at the corner stands for a side.
    bool reaches(glm::ivec2 corner) const;
    /// Null if the edge stands for none.
    const Segment* side_of(glm::ivec2 corner, glm::ivec2 step) const;

    /// Where the wall's face along an edge ends, at one of its corners.
    glm::vec2 foot_of(glm::ivec2 corner, glm::ivec2 step) const;
    /// Where the roofs round a corner meet. That is the foot too, except where a thin wall's cells touch by
    /// the corner alone: it lies between the two faces then.
    glm::vec2 place_of(glm::ivec2 corner) const;

private:
    bool is_step(glm::ivec2 corner, glm::ivec2 step) const;
    void match(const Segment& side, int axis);
    /// If a wall's cells touch by the corner alone, the first of the two low quadrants between them.
    std::optional<int> low_quadrant(glm::ivec2 corner) const;
    /// Where the lines of `count` edges meet, going anticlockwise from direction `first`.
    glm::vec2 meeting(glm::ivec2 corner, int first, int count) const;

    const Terrain& terrain_;
    std::vector<Segment> sides_;
    std::unordered_map<std::uint64_t, const Segment*> by_edge_;
};

}  // namespace shamble::render
