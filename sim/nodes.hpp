#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <optional>

#include "content/level.hpp"

namespace shamble::sim {

/// The places where a body may stand. Node (x, y) is the square of `span` cells a side that begins at cell
/// (x, y), and a body fits wherever its centre is on an open node and `clearance` from a blocked one. So
/// however small a level's cells are, a body only ever meets the nodes next to its own.
struct Nodes {
    Nodes(float level_cell_size, float body_radius);

    /// Whole numbers are the edges of nodes.
    glm::vec2 coordinates_of(glm::vec2 point) const { return (point - offset) / cell_size; }
    glm::vec2 point_at(glm::vec2 coordinates) const { return coordinates * cell_size + offset; }

    /// The node at a point, or the nearest open one if the point is in a wall's edge or close beside it.
    std::optional<glm::ivec2> open_near(glm::vec2 point,
                                        const std::function<bool(glm::ivec2)>& is_open) const;

    /// A rectangle of nodes, as a level whose walls are the blocked ones. It may reach outside `level`.
    Level blocked_in(const Level& level, glm::ivec2 first, glm::ivec2 count) const;

    float cell_size;
    int span;
    float offset;     ///< metres from a cell's edge to its node's
    float clearance;  ///< metres
};

}  // namespace shamble::sim
