#pragma once

#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <vector>

namespace shamble::sim {

/// The places where a body may stand. Node (x, y) is the square of `span` cells a side that begins at cell
/// (x, y), and a body fits wherever its centre is on an open node and `clearance` from a blocked one. So
/// however small a level's cells are, a body only ever meets the nodes next to its own.
struct Nodes {
    Nodes(float level_cell_size, float body_radius);

    /// That of a body of another radius. One that is wider squeezes through the same gaps.
    float clearance_of(float radius) const;

    /// Whole numbers are the edges of nodes.
    glm::vec2 coordinates_of(glm::vec2 point) const { return (point - offset) / cell_size; }
    glm::vec2 point_at(glm::vec2 coordinates) const { return coordinates * cell_size + offset; }

    /// The node at a point, or the nearest open one if the point is in a wall's edge or close beside it.
    std::optional<glm::ivec2> open_near(glm::vec2 point,
                                        const std::function<bool(glm::ivec2)>& is_open) const;

    /// For a rectangle of nodes, row by row: 1 for each that holds a cell which `is_closed`, otherwise 0.
    template <typename IsClosed>
    std::vector<std::uint8_t> blocked(glm::ivec2 first, glm::ivec2 count, const IsClosed& is_closed) const;

    float cell_size;
    int span;
    float offset;     ///< metres from a cell's edge to its node's
    float clearance;  ///< metres
};

template <typename IsClosed>
std::vector<std::uint8_t> Nodes::blocked(glm::ivec2 first, glm::ivec2 count,
                                         const IsClosed& is_closed) const {
    std::vector<std::uint8_t> nodes(static_cast<std::size_t>(count.x) * count.y);
    // From the north-east: how many cells eastwards are open, and for how many rows that has been enough.
    std::vector<int> wide_rows(count.x);
    for (int y = count.y + span - 2; y >= 0; --y) {
        int open_cells = 0;
        for (int x = count.x + span - 2; x >= 0; --x) {
            open_cells = is_closed(first + glm::ivec2(x, y)) ? 0 : open_cells + 1;
            if (x >= count.x) {
                continue;
            }
            wide_rows[x] = open_cells >= span ? wide_rows[x] + 1 : 0;
            if (y < count.y) {
                nodes[static_cast<std::size_t>(y) * count.x + x] = wide_rows[x] < span ? 1 : 0;
            }
        }
    }
    return nodes;
}

}  // namespace shamble::sim
