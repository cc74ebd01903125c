#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "content/terrain.hpp"
#include "render/world/knots.hpp"

namespace shamble::render {

/// Metres. Half of a larger cell is enough to hide a zombie that stands in the notch of a step.
inline constexpr float coarsest_slanted_cell = 1.5F;

class TrueSides;

/// A straight side of a wall, which is on its left. Its ends are in cells, its heights in steps.
struct WallSide {
    glm::vec2 from;
    glm::vec2 to;
    std::uint8_t bottom;
    std::uint8_t top;
};

/// A piece of roof that no cell covers, in cells. It faces up if its corners go anticlockwise.
struct RoofSliver {
    std::array<glm::vec2, 4> corners;
    std::uint8_t height;
};

/// The sides of a terrain's walls and of the wall round it. A staircase of cells becomes one slanting side:
/// the true one if the terrain has it, or else one through the middle of the steps. Right-angled corners and
/// lone jogs stay as they are.
class Outlines {
public:
    explicit Outlines(const Terrain& terrain);

    const std::vector<WallSide>& sides() const { return sides_; }
    const std::vector<RoofSliver>& slivers() const { return slivers_; }

    /// Where a corner of the grid lies once it is moved onto its slanting side.
    glm::vec2 place_of(glm::ivec2 corner) const;
    const std::vector<glm::ivec2>& moved_corners() const { return moved_corners_; }

private:
    struct Chain;
    struct Piece;

    void add_guessed_sides(const Chain& chain, bool may_slant);
    void add_pieces(const Chain& chain, const TrueSides& truth, std::vector<Piece>& pieces);
    void join(const std::vector<Piece>& pieces);
    void move_corner(glm::ivec2 corner, glm::vec2 place);

    std::vector<WallSide> sides_;
    std::vector<RoofSliver> slivers_;
    std::vector<glm::ivec2> moved_corners_;
    std::unordered_map<std::uint64_t, glm::vec2> places_;
};

inline std::uint64_t key_of_corner(glm::ivec2 corner) {
    return std::uint64_t{static_cast<std::uint32_t>(corner.x)} << 32U | static_cast<std::uint32_t>(corner.y);
}

bool any_drawn(std::span<const Cell> cells);

/// In steps, and 0 beyond the wall that runs round the level. That wall isn't drawn across water.
std::uint8_t drawn_height(const Terrain& terrain, glm::ivec2 cell);

}  // namespace shamble::render
