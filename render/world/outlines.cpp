// Follows the edges between two heights into chains.
#include "render/world/outlines.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "render/world/true_sides.hpp"

namespace shamble::render {
namespace {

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
    if (terrain.contains(cell)) {
        return terrain.at(cell).drawn_top();
    }
    const glm::ivec2 inside = glm::clamp(cell, glm::ivec2(0), terrain.cells - 1);
    const bool beyond_boundary = glm::any(glm::greaterThan(glm::abs(cell - inside), glm::ivec2(1)));
    return beyond_boundary || terrain.at(inside).is_water() ? 0 : terrain.at(cell).drawn_top();
}

/// Edges that follow each other, with a wall of one height on their left and one height on their right.
struct Outlines::Chain {
    Chain(std::vector<glm::ivec2> its_turns, std::uint8_t its_bottom, std::uint8_t its_top)
        : turns(std::move(its_turns)), bottom(its_bottom), top(its_top) {
        for (std::size_t run = 0; run + 1 < turns.size(); ++run) {
            const glm::ivec2 way = glm::sign(turns[run + 1] - turns[run]);
            for (glm::ivec2 corner = turns[run]; corner != turns[run + 1]; corner += way) {
                corners.push_back(corner);
            }
        }
        corners.push_back(turns.back());
    }

    std::vector<glm::ivec2> turns;
    std::vector<glm::ivec2> corners;
    std::uint8_t bottom;
    std::uint8_t top;
};

/// The face of one edge. It joins the next if they lie on the same line.
struct Outlines::Piece {
    WallSide face;
    glm::ivec2 corner;
    glm::ivec2 step;
    const Segment* side;
    bool is_astray;  ///< on neither a true side nor the grid

    auto joint_at(glm::ivec2 end) const {
        return std::tuple(key_of_corner(end), side, side != nullptr ? 0 : key_of_corner(step), face.bottom,
                          face.top);
    }
};

Outlines::Outlines(const Terrain& terrain) {
    const TrueSides truth(terrain);
    std::vector<Piece> pieces;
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
                if (bottom >= top || flag_of(edge)) {
                    continue;
                }
                const Chain chain(
                    chain_through(terrain, edge, [&](const CellEdge& each) { flag_of(each) = true; }), bottom,
                    top);
                if (std::ranges::any_of(chain.corners,
                                        [&truth](glm::ivec2 corner) { return truth.reaches(corner); })) {
                    add_pieces(chain, truth, pieces);
                } else {
                    add_guessed_sides(chain, terrain.cell_size <= coarsest_slanted_cell);
                }
            }
        }
    }
    join(pieces);
}

glm::vec2 Outlines::place_of(glm::ivec2 corner) const {
    const auto moved = places_.find(key_of_corner(corner));
    return moved == places_.end() ? glm::vec2(corner) : moved->second;
}

void Outlines::move_corner(glm::ivec2 corner, glm::vec2 place) {
    if (glm::distance(place, glm::vec2(corner)) > 0.002F &&
        places_.emplace(key_of_corner(corner), place).second) {
        moved_corners_.push_back(corner);
    }
}

void Outlines::add_guessed_sides(const Chain& chain, bool may_slant) {
    const std::vector<glm::ivec2>& corners = chain.corners;
    const std::vector<Knot> knots = knots_of(chain.turns, may_slant);
    for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
        const Knot& from = knots[index];
        const Knot& to = knots[index + 1];
        sides_.push_back({from.place, to.place, chain.bottom, chain.top});
        for (std::size_t corner = from.corner; corner < to.corner; ++corner) {
            move_corner(corners[corner], corner == from.corner
                                             ? from.place
                                             : Segment{from.place, to.place}.nearest_to(corners[corner]));
        }
    }
}

void Outlines::add_pieces(const Chain& chain, const TrueSides& truth, std::vector<Piece>& pieces) {
    for (std::size_t index = 0; index + 1 < chain.corners.size(); ++index) {
        const glm::ivec2 corner = chain.corners[index];
        const glm::ivec2 step = chain.corners[index + 1] - corner;
        const glm::vec2 from = truth.foot_of(corner, step);
        const glm::vec2 to = truth.foot_of(corner + step, -step);
        const Segment* side = truth.side_of(corner, step);
        const Segment line = side != nullptr ? *side : Segment{corner - 2 * step, corner + 3 * step};
        const glm::vec2 normal(-line.way().y, line.way().x);
        const bool is_astray = std::max(std::abs(glm::dot(from - line.from, normal)),
                                        std::abs(glm::dot(to - line.from, normal))) > 0.01F;
        pieces.push_back({{from, to, chain.bottom, chain.top}, corner, step, side, is_astray});

        const RoofSliver sliver{{from, to, truth.place_of(corner + step), truth.place_of(corner)}, chain.top};
        move_corner(corner + step, sliver.corners[2]);
        move_corner(corner, sliver.corners[3]);
        if (sliver.corners[2] != to || sliver.corners[3] != from) {
            slivers_.push_back(sliver);
            if (chain.bottom != 0) {  // What the higher roof gives up, the lower one takes.
                slivers_.push_back({{to, from, sliver.corners[3], sliver.corners[2]}, chain.bottom});
            }
        }
    }
}

void Outlines::join(const std::vector<Piece>& pieces) {
    std::map<decltype(pieces[0].joint_at({})), std::size_t> by_start;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (!pieces[index].is_astray) {
            by_start.emplace(pieces[index].joint_at(pieces[index].corner), index);
        }
    }
    std::vector<std::optional<std::size_t>> next(pieces.size());
    std::vector<bool> is_first(pieces.size(), true);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        const auto found = by_start.find(piece.joint_at(piece.corner + piece.step));
        if (!piece.is_astray && found != by_start.end() && is_first[found->second] &&
            pieces[found->second].face.from == piece.face.to) {
            next[index] = found->second;
            is_first[found->second] = false;
        }
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        WallSide side = pieces[index].face;
        for (auto later = next[index]; is_first[index] && later; later = next[*later]) {
            side.to = pieces[*later].face.to;
        }
        if (is_first[index] && side.from != side.to) {
            sides_.push_back(side);
        }
    }
}

}  // namespace shamble::render
