// Follows the edges between two heights into chains, and straightens their staircases (Douglas and Peucker,
// "Algorithms for the Reduction of the Number of Points Required to Represent a Digitized Line", 1973).
#include "render/world/outlines.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "content/level_defaults.hpp"

namespace shamble::render {
namespace {

constexpr float least_tolerance = 0.42F;  ///< cells from the middle of any step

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
std::optional<CellEdge> next_edge(const Level& level, const CellEdge& edge, int way) {
    const std::uint8_t top = drawn_height(level, edge.cell);
    const std::uint8_t bottom = drawn_height(level, edge.cell + edge.outward());
    const glm::ivec2 ahead = edge.cell + way * edge.along();
    const std::pair heights(drawn_height(level, ahead), drawn_height(level, ahead + edge.outward()));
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

int cells_between(glm::ivec2 from, glm::ivec2 to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

/// A loop has to start somewhere, and that corner stays in place: take the one most like a true corner.
void start_loop_at_its_plainest_corner(std::vector<glm::ivec2>& corners) {
    const std::size_t count = corners.size();
    std::vector<int> plainness(count);
    for (std::size_t index = 0; index < count; ++index) {
        plainness[index] = std::min(cells_between(corners[index], corners[(index + 1) % count]),
                                    cells_between(corners[index], corners[(index + count - 1) % count]));
    }
    std::ranges::rotate(corners, corners.begin() + (std::ranges::max_element(plainness) - plainness.begin()));
    corners.push_back(corners.front());
}

/// The corners of the chain that an edge is part of. `visit` is told of each of its edges.
template <typename Visit>
std::vector<glm::ivec2> chain_through(const Level& level, const CellEdge& seed, Visit visit) {
    CellEdge first = seed;
    std::optional<CellEdge> before;
    while ((before = next_edge(level, first, -1)) && *before != seed) {
        first = *before;
    }
    std::vector<glm::ivec2> corners;
    int facing = before ? before->facing : -1;
    CellEdge last = first;
    for (std::optional<CellEdge> edge = first; edge; edge = next_edge(level, last, 1)) {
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

/// Which of a chain's straight runs are risers: one cell long, between two runs that go the same way, and
/// not alone.
std::vector<bool> risers_of(const std::vector<glm::ivec2>& corners) {
    const int runs = static_cast<int>(corners.size()) - 1;
    const auto way = [&](int run) { return glm::sign(corners[run + 1] - corners[run]); };
    const auto is_jog = [&](int run) {
        return run > 0 && run + 1 < runs && cells_between(corners[run], corners[run + 1]) == 1 &&
               way(run - 1) == way(run + 1);
    };
    std::vector<bool> risers(runs);
    for (int run = 0; run < runs; ++run) {
        const auto is_alike = [&](int other) { return is_jog(other) && way(other) == way(run); };
        risers[run] =
            is_jog(run) && (is_jog(run - 1) || is_jog(run + 1) || is_alike(run - 2) || is_alike(run + 2));
    }
    return risers;
}

/// A point that the outline should pass near.
struct Knot {
    glm::vec2 place;
    std::size_t corner = 0;  ///< among all the grid's corners along the chain, the one that moves to it
    bool is_corner = false;  ///< a true one, which stays in place
    bool is_kept = is_corner;
};

/// From the chord between two knots to a knot that lies between them.
glm::vec2 off_chord(const Knot& from, const Knot& to, const Knot& knot) {
    return knot.place - (from.place == to.place ? from.place : nearest_on(from.place, to.place, knot.place));
}

/// A true line's risers lie in a band as wide as the sine of its angle to the nearer axis.
float tolerance_of(glm::vec2 chord) {
    const glm::vec2 size = glm::abs(chord);
    return std::max(least_tolerance, std::min(size.x, size.y) / std::max(glm::length(size), 1.0F) + 0.01F);
}

/// The knots that the outline can't do without.
std::vector<Knot> needed_knots(std::vector<Knot> knots) {
    std::vector<Knot> needed{knots.front()};
    for (std::size_t from = 0; from + 1 < knots.size();) {
        std::size_t to = from + 1;
        while (!knots[to].is_kept) {
            ++to;
        }
        std::size_t farthest = from;
        float most = tolerance_of(knots[to].place - knots[from].place);
        glm::vec2 mean_offset(0.0F);
        for (std::size_t index = from + 1; index < to; ++index) {
            const glm::vec2 offset = off_chord(knots[from], knots[to], knots[index]);
            mean_offset += offset / static_cast<float>(to - from + 1);
            if (glm::length(offset) > most) {
                most = glm::length(offset);
                farthest = index;
            }
        }
        if (farthest != from) {
            knots[farthest].is_kept = true;
            continue;
        }
        // A chord's ends are the knots that stray most, so it is drawn back towards the others.
        needed.push_back(knots[to]);
        for (Knot& end : std::span(needed).last(2)) {
            end.place += end.is_corner ? glm::vec2(0.0F) : 0.7F * mean_offset;
        }
        from = to;
    }
    return needed;
}

std::uint64_t key_of_corner(glm::ivec2 corner) {
    return std::uint64_t{static_cast<std::uint32_t>(corner.x)} << 32U | static_cast<std::uint32_t>(corner.y);
}

/// Most of a large level is open, and is passed over at the speed of memory.
bool row_may_hold_edges(const Level& level, int row) {
    if (row < 0 || row >= level.cells.y) {
        return true;
    }
    const auto begin = level.walls.begin() + std::ptrdiff_t{row} * level.cells.x;
    return *std::max_element(begin, begin + level.cells.x) > under_prop;
}

}  // namespace

std::uint8_t drawn_height(const Level& level, glm::ivec2 cell) {
    if (level.contains(cell)) {
        return level.is_built(cell) ? level.walls[level.index_of(cell)] : 0;
    }
    const bool on_boundary =
        cell.x >= -1 && cell.y >= -1 && cell.x <= level.cells.x && cell.y <= level.cells.y;
    return on_boundary ? static_cast<std::uint8_t>(plain_wall_height / wall_height_step) : 0;
}

Outlines::Outlines(const Level& level) {
    const glm::ivec2 bordered = level.cells + 2;
    std::vector<bool> visited(std::size_t{4} * bordered.x * bordered.y);
    const auto flag_of = [&](const CellEdge& edge) {
        return visited[4 * (static_cast<std::size_t>(edge.cell.y + 1) * bordered.x + edge.cell.x + 1) +
                       edge.facing];
    };
    for (int row = -1; row <= level.cells.y; ++row) {
        const int stride = row_may_hold_edges(level, row) ? 1 : level.cells.x + 1;
        for (int column = -1; column <= level.cells.x; column += stride) {
            const std::uint8_t top = drawn_height(level, {column, row});
            for (CellEdge edge{{column, row}, 0}; top != 0 && edge.facing < 4; ++edge.facing) {
                const std::uint8_t bottom = drawn_height(level, edge.cell + edge.outward());
                if (bottom < top && !flag_of(edge)) {
                    add_chain(chain_through(level, edge, [&](const CellEdge& each) { flag_of(each) = true; }),
                              level.cell_size <= coarsest_slanted_cell, bottom, top);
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
    const std::vector<bool> risers = may_slant ? risers_of(corners) : std::vector<bool>(corners.size() - 1);
    std::vector<glm::ivec2> path;
    std::vector<Knot> knots;
    for (std::size_t run = 0; run < risers.size(); ++run) {
        if (risers[run]) {
            knots.push_back({0.5F * glm::vec2(corners[run] + corners[run + 1]), path.size()});
        } else if (run == 0 || !risers[run - 1]) {
            knots.push_back({corners[run], path.size(), true});
        }
        const glm::ivec2 way = glm::sign(corners[run + 1] - corners[run]);
        for (glm::ivec2 corner = corners[run]; corner != corners[run + 1]; corner += way) {
            path.push_back(corner);
        }
    }
    knots.push_back({corners.back(), path.size(), true});
    knots = needed_knots(std::move(knots));

    for (std::size_t index = 0; index + 1 < knots.size(); ++index) {
        const Knot& from = knots[index];
        const Knot& to = knots[index + 1];
        sides_.push_back({from.place, to.place, bottom, top});
        for (std::size_t corner = from.corner; corner < to.corner; ++corner) {
            const glm::vec2 place =
                corner == from.corner ? from.place : nearest_on(from.place, to.place, path[corner]);
            if (glm::distance(place, glm::vec2(path[corner])) > 0.002F) {
                moved_corners_.push_back(path[corner]);
                places_.emplace(key_of_corner(path[corner]), place);
            }
        }
    }
}

}  // namespace shamble::render
