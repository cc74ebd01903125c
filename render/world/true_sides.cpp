#include "render/world/true_sides.hpp"

#include <algorithm>
#include <cmath>

#include "render/world/outlines.hpp"

namespace shamble::render {
namespace {

constexpr std::array<glm::ivec2, 4> grid_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// From a corner to the cell between each of those steps and the next.
constexpr std::array<glm::ivec2, 4> quadrants{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
/// In cells. A sharper tip is cut off, since nothing would bump into it.
constexpr float farthest_tip = 1.5F;

int direction_number(glm::ivec2 step) {
    return static_cast<int>(std::ranges::find(grid_steps, step) - grid_steps.begin());
}

/// By its middle, which is the same from either end.
std::uint64_t key_of_edge(glm::ivec2 corner, glm::ivec2 step) {
    return key_of_corner(2 * corner + step);
}

/// Of their lines. Parallel ones give a point that is not finite.
glm::vec2 crossing_of(const Segment& one, const Segment& other) {
    const glm::vec2 run = one.to - one.from;
    const glm::vec2 normal(other.from.y - other.to.y, other.to.x - other.from.x);
    return one.from + run * (glm::dot(other.from - one.from, normal) / glm::dot(run, normal));
}

}  // namespace

TrueSides::TrueSides(const Terrain& terrain) : terrain_(terrain) {
    if (terrain.cell_size > coarsest_slanted_cell) {
        return;
    }
    for (const Segment& side : terrain.outlines) {
        sides_.push_back({side.from / terrain.cell_size, side.to / terrain.cell_size});
    }
    for (const Segment& side : sides_) {
        match(side, 0);
        match(side, 1);
    }
}

/// With the edges that run along `axis`.
void TrueSides::match(const Segment& side, int axis) {
    constexpr float doubt = 0.004F;  // A centre this near to the side may count as on either hand of it.
    const int other = 1 - axis;
    const auto first_centre_from = [this](float place, int along) {
        return static_cast<int>(std::clamp<float>(std::ceil(place - 0.5F), 0, terrain_.cells[along]));
    };
    const glm::vec2 run = side.to - side.from;
    const int end = first_centre_from(std::max(side.from[axis], side.to[axis]) + doubt, axis);
    glm::ivec2 corner;
    corner[axis] = first_centre_from(std::min(side.from[axis], side.to[axis]) - doubt, axis);
    for (; run[axis] != 0.0F && corner[axis] < end; ++corner[axis]) {
        const float share = (static_cast<float>(corner[axis]) + 0.5F - side.from[axis]) / run[axis];
        const float crossing = side.from[other] + std::clamp(share, 0.0F, 1.0F) * run[other];
        if (!(crossing > 0.0F && crossing < static_cast<float>(terrain_.cells[other]))) {
            continue;
        }
        for (const float nudge : {-doubt, doubt}) {
            corner[other] = first_centre_from(crossing + nudge, other);
            if (is_step(corner, grid_steps[axis])) {
                by_edge_[key_of_edge(corner, grid_steps[axis])] = &side;
            }
        }
    }
}

bool TrueSides::is_step(glm::ivec2 corner, glm::ivec2 step) const {
    const int left = direction_number(step);
    return drawn_height(terrain_, corner + quadrants[left]) !=
           drawn_height(terrain_, corner + quadrants[(left + 3) % 4]);
}

const Segment* TrueSides::side_of(glm::ivec2 corner, glm::ivec2 step) const {
    const auto found = by_edge_.find(key_of_edge(corner, step));
    return found == by_edge_.end() ? nullptr : found->second;
}

bool TrueSides::reaches(glm::ivec2 corner) const {
    return !by_edge_.empty() &&
           std::ranges::any_of(grid_steps, [&](glm::ivec2 step) { return side_of(corner, step) != nullptr; });
}

std::optional<int> TrueSides::low_quadrant(glm::ivec2 corner) const {
    std::array<int, 4> heights{};
    std::ranges::transform(quadrants, heights.begin(),
                           [&](glm::ivec2 quadrant) { return drawn_height(terrain_, corner + quadrant); });
    if (heights[0] != heights[2] || heights[1] != heights[3] || heights[0] == heights[1]) {
        return std::nullopt;
    }
    return heights[0] < heights[1] ? 0 : 1;
}

glm::vec2 TrueSides::meeting(glm::ivec2 corner, int first, int count) const {
    std::vector<Segment> lines;  // the true ones first
    bool any_is_true = false;
    for (int direction = first; direction < first + count; ++direction) {
        const glm::ivec2 step = grid_steps[direction % 4];
        if (const Segment* side = side_of(corner, step)) {
            lines.insert(lines.begin(), *side);
            any_is_true = true;
        } else if (is_step(corner, step)) {
            lines.push_back({corner, corner + step});
        }
    }
    if (!any_is_true) {
        return corner;
    }
    for (const Segment& line : lines) {
        if (const glm::vec2 crossing = crossing_of(lines.front(), line);
            line != lines.front() && glm::distance(crossing, glm::vec2(corner)) < farthest_tip) {
            return crossing;
        }
    }
    return lines.front().nearest_to(corner);
}

glm::vec2 TrueSides::foot_of(glm::ivec2 corner, glm::ivec2 step) const {
    const std::optional<int> low = low_quadrant(corner);
    return low ? meeting(corner, *low + ((direction_number(step) + 4 - *low) & 2), 2) : meeting(corner, 0, 4);
}

glm::vec2 TrueSides::place_of(glm::ivec2 corner) const {
    const std::optional<int> low = low_quadrant(corner);
    return low ? 0.5F * (meeting(corner, *low, 2) + meeting(corner, *low + 2, 2)) : meeting(corner, 0, 4);
}

}  // namespace shamble::render
