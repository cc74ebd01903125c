// Follows the edges between two heights into chains.
#include "render/world/outlines.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace shamble::render {
namespace {

/// Metres. Half of a larger cell is enough to hide a zombie that stands in the notch of a step.
constexpr float coarsest_slanted_cell = 1.5F;
constexpr std::array<glm::ivec2, 4> outwards{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// One side of one cell.
struct CellEdge {
    glm::ivec2 cell;
    int facing;  ///< into `outwards`

    glm::ivec2 outward() const { return outwards[facing]; }
    glm::ivec2 along() const { return outwards[(facing + 1) % 4]; }
    glm::ivec2 start() const { return cell + (1 + outward() - along()) / 2; }
    bool operator==(const CellEdge&) const = default;
};

/// The edge that follows (`way` 1) or precedes (-1), unless a third height or a touching corner is met.
std::optional<CellEdge> next_edge(const Terrain& terrain, const CellEdge& edge, int way) {
    const std::uint8_t top = drawn_height(terrain, edge.cell);
    const std::uint8_t bottom = drawn_height(terrain, edge.cell + edge.outward());
    const glm::ivec2 ahead = edge.cell + way * edge.along();
    const std::pair heights(drawn_height(terrain, ahead), drawn_height(terrain, ahead + edge.outward()));
    if (heights == std::pair(top, bottom)) {
        return CellEdge{ahead, edge.facing};
    }
    if (heights == std::pair(bottom, bottom)) {
        return CellEdge{edge.cell, (edge.facing + 4 + way) % 4};
    }
    if (heights == std::pair(top, top)) {
        return CellEdge{ahead + edge.outward(), (edge.facing + 4 - way) % 4};
    }
    return std::nullopt;
}

/// A loop has to start somewhere, and that corner stays in place: take the one most like a true corner.
void start_loop_at_its_plainest_corner(std::vector<glm::ivec2>& corners) {
    const std::size_t count = corners.size();
    std::vector<int> plainness(count);
    for (std::size_t index = 0; index < count; ++index) {
        plainness[index] = std::min(cells_between(corners[index], corners[(index + 1) % count]),
                                    cells_between(corners[index], corners[(index + count - 1) % count]));
    }
    const auto plainest = std::ranges::max_element(plainness) - plainness.begin();
    std::rotate(corners.begin(), corners.begin() + plainest, corners.end());
    corners.push_back(corners.front());
}

/// The corners of the chain that an edge is part of. `visit` is told of each of its edges.
template <typename Visit>
std::vector<glm::ivec2> chain_through(const Terrain& terrain, const CellEdge& seed, Visit visit) {
    CellEdge first = seed;
    std::optional<CellEdge> before;
    while ((before = next_edge(terrain, first, -1)) && *before != seed) {
        first = *before;
    }
    std::vector<glm::ivec2> corners;
    int facing = before ? before->facing : -1;
    CellEdge last = first;
    for (std::optional<CellEdge> edge = first; edge; edge = next_edge(terrain, last, 1)) {
        last = *edge;
        visit(last);
        if (std::exchange(facing, last.facing) != last.facing) {
            corners.push_back(last.start());
        }
        if (last == before) {
            start_loop_at_its_plainest_corner(corners);
            return corners;
        }
    }
    corners.push_back(last.start() + last.along());
    return corners;
}

std::uint64_t key_of_corner(glm::ivec2 corner) {
    return std::uint64_t{static_cast<std::uint32_t>(corner.x)} << 32U | static_cast<std::uint32_t>(corner.y);
}

/// Most of a large level is open, and is passed over at the speed of memory.
bool row_may_hold_edges(const Terrain& terrain, int row) {
    if (row < 0 || row >= terrain.cells.y) {
        return true;
    }
    return any_drawn(std::span(terrain.values).subspan(terrain.index_of({0, row}), terrain.cells.x));
}

}  // namespace

bool any_drawn(std::span<const Cell> cells) {
    return std::ranges::any_of(cells, [](Cell cell) { return cell.drawn_top() != 0; });
}

std::uint8_t drawn_height(const Terrain& terrain, glm::ivec2 cell) {
    const bool beyond_boundary =
        cell.x < -1 || cell.y < -1 || cell.x > terrain.cells.x || cell.y > terrain.cells.y;
    return beyond_boundary ? 0 : terrain.at(cell).drawn_top();
}

Outlines::Outlines(const Terrain& terrain) {
    const glm::ivec2 bordered = terrain.cells + 2;
    std::vector<bool> visited(std::size_t{4} * bordered.x * bordered.y);
    const auto flag_of = [&](const CellEdge& edge) {
        return visited[4 * (static_cast<std::size_t>(edge.cell.y + 1) * bordered.x + edge.cell.x + 1) +
                       edge.facing];
    };
    for (int row = -1; row <= terrain.cells.y; ++row) {
        const int stride = row_may_hold_edges(terrain, row) ? 1 : terrain.cells.x + 1;
        for (int column = -1; column <= terrain.cells.x; column += stride) {
            const std::uint8_t top = drawn_height(terrain, {column, row});
            for (CellEdge edge{{column, row}, 0}; top != 0 && edge.facing < 4; ++edge.facing) {
                const std::uint8_t bottom = drawn_height(terrain, edge.cell + edge.outward());
                if (bottom < top && !flag_of(edge)) {
                    add_chain(
                        chain_through(terrain, edge, [&](const CellEdge& each) { flag_of(each) = true; }),
                        terrain.cell_size <= coarsest_slanted_cell, bottom, top);
                }
            }
        }
    }
}

glm::vec2 Outlines::place_of(glm::ivec2 corner) const {
    const auto moved = places_.find(key_of_corner(corner));
    return moved == places_.end() ? glm::vec2(corner) : moved->second;
}

void Outlines::add_chain(const std::vector<glm::ivec2>& corners, bool may_slant, std::uint8_t bottom,
                         std::uint8_t top) {
    std::vector<glm::ivec2> path;
    for (std::size_t run = 0; run + 1 < corners.size(); ++run) {
        const glm::ivec2 way = glm::sign(corners[run + 1] - corners[run]);
        for (glm::ivec2 corner = corners[run]; corner != corners[run + 1]; corner += way) {
            path.push_back(corner);
        }
    }
    const std::vector<Knot> knots = knots_of(corners, may_slant);
    for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
        const Knot& from = knots[index];
        const Knot& to = knots[index + 1];
        sides_.push_back({from.place, to.place, bottom, top});
        for (std::size_t corner = from.corner; corner < to.corner; ++corner) {
            const glm::vec2 place =
                corner == from.corner ? from.place : Segment{from.place, to.place}.nearest_to(path[corner]);
            if (glm::distance(place, glm::vec2(path[corner])) > 0.002F) {
                moved_corners_.push_back(path[corner]);
                places_.emplace(key_of_corner(path[corner]), place);
            }
        }
    }
}

}  // namespace shamble::render
