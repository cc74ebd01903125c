#pragma once

#include <cstdint>
#include <vector>

#include "content/cell.hpp"
#include "content/cell_grid.hpp"
#include "content/ground_shape.hpp"
#include "core/geometry.hpp"

namespace shamble {

inline constexpr float plain_wall_height = 3.0F;  ///< metres; that of the wall round the terrain

/// How a rectangle of the ground looks. Elsewhere there is asphalt, with a pavement along the walls.
struct GroundPatch {
    enum class Kind : std::uint8_t {
        asphalt,
        road,      ///< asphalt with lines along its longer side, and a crossing at each end
        pavement,  ///< slabs within a kerb, with asphalt outside its round corners
        slabs,
        cobbles,
        grass,
        tiles,
        helipad,
        // The rest are floors: they lie under a ceiling, and the walls round them are finished to match.
        lino,
        carpet,
        surgery,  ///< small glazed tiles, up the walls too
        boards,
    };

    Kind kind = Kind::asphalt;
    Rectangle area;

    bool indoors() const { return kind >= Kind::lino; }
    bool operator==(const GroundPatch&) const = default;
};

/// A gap in a wall, one cell thick. Above the ceiling's height, a taller wall goes on over it.
struct WallGap {
    glm::ivec2 through{1, 0};  ///< along an axis
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{0};

    bool operator==(const WallGap&) const = default;
};

/// All that the crowd and the renderer know of the world. Outside the grid is wall.
struct Terrain : CellGrid {
    std::vector<Cell> values;
    /// The true sides of slanting walls, in any order. Where one runs between the centres of two cells, the
    /// face between them is drawn on it. They change nothing but the picture.
    std::vector<Segment> outlines;
    std::vector<WallGap> gaps;
    std::vector<GroundPatch> ground;  ///< a later patch covers an earlier one
    glm::vec2 start{0.0F};            ///< where a crowd heads until it is given a goal
    /// Under the patches. They change nothing but the picture: water is in `values` too.
    std::vector<GroundShape> ground_shapes;

    Cell at(glm::ivec2 cell) const {
        constexpr Cell outside = Cell::wall_of(plain_wall_height / wall_height_step);
        return contains(cell) ? values[index_of(cell)] : outside;
    }

    /// What lies outside the grid is ignored.
    void apply(const CellChange& change);

    /// For one that a program filled in itself. Throws InputError for what the engine can't use.
    void check() const;
    bool operator==(const Terrain&) const = default;
};

}  // namespace shamble
