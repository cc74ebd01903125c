#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/cell_grid.hpp"
#include "content/ground_shape.hpp"
#include "core/geometry.hpp"

namespace shamble {

/// Which of a level's ground shapes lies on top at each place, on a grid of about a metre. A texel also says
/// how far it is from the edge of its surface, so that an edge at any angle can be drawn sharp, and which
/// piece of a line its markings follow.
struct ShapeMap : CellGrid {
    static constexpr float farthest_edge = 2.0F;  ///< texels
    static constexpr unsigned edge_steps = 127;
    static constexpr std::uint32_t no_stroke = 0;
    static constexpr std::uint32_t junction = 1;  ///< where streets meet, and so have no lines

    struct Texel {
        std::uint32_t surface : 4 = 0;        ///< a GroundShape::Kind that is no mark
        std::uint32_t edge : 7 = edge_steps;  ///< in steps up to farthest_edge
        std::uint32_t stroke : 21 = no_stroke;

        GroundShape::Kind kind() const { return static_cast<GroundShape::Kind>(surface); }
    };

    /// A straight piece of a line.
    struct Stroke {
        Segment line;
        float start = 0.0F;  ///< metres along its shape
        std::uint32_t shape = 0;
    };

    /// Without shapes it is one texel. They have passed check_ground_shapes.
    ShapeMap(const CellGrid& level, std::span<const GroundShape> shapes);

    /// That of a level with shapes.
    static CellGrid grid_for(const CellGrid& level);

    /// The nearest to a point.
    Texel at(glm::vec2 point) const {
        return texels[index_of(glm::clamp(point / cell_size, glm::vec2(0.0F), glm::vec2(cells - 1)))];
    }

    std::vector<Texel> texels;  ///< row by row
    std::vector<Stroke> strokes{junction + 1};
};

/// Throws InputError for shapes that are past the limits, or would take too long to paint.
void check_ground_shapes(const CellGrid& level, std::span<const GroundShape> shapes);

}  // namespace shamble
