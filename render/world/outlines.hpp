#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "content/terrain.hpp"
#include "render/world/knots.hpp"

namespace shamble::render {

/// A straight side of a wall, which is on its left. Its ends are in cells, its heights in steps.
struct WallSide {
    glm::vec2 from;
    glm::vec2 to;
    std::uint8_t bottom;
    std::uint8_t top;
};

/// The sides of a level's walls and of the wall round it. A staircase of cells becomes one slanting side
/// through the middle of its steps; right-angled corners and lone jogs stay as they are.
class Outlines {
public:
    explicit Outlines(const Terrain& terrain);

    const std::vector<WallSide>& sides() const { return sides_; }

    /// Where a corner of the grid lies once it is moved onto its slanting side.
    glm::vec2 place_of(glm::ivec2 corner) const;
    const std::vector<glm::ivec2>& moved_corners() const { return moved_corners_; }

private:
    void add_chain(const std::vector<glm::ivec2>& corners, bool may_slant, std::uint8_t bottom,
                   std::uint8_t top);

    std::vector<WallSide> sides_;
    std::vector<glm::ivec2> moved_corners_;
    std::unordered_map<std::uint64_t, glm::vec2> places_;
};

bool any_drawn(std::span<const Cell> cells);

/// In steps, and 0 beyond the wall that runs round the level.
std::uint8_t drawn_height(const Terrain& terrain, glm::ivec2 cell);

}  // namespace shamble::render
