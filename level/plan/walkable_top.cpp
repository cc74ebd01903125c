#include "level/plan/walkable_top.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shamble {

WalkableTop::WalkableTop(const WallShape& wall, float cell_size)
    : up_(direction_of_degrees(wall.ramp.value_or(Ramp()).heading)),
      from_(wall.ramp ? wall.ramp->from : wall.height),
      to_(wall.height),
      cell_size_(cell_size),
      foot_(std::numeric_limits<double>::max()) {
    std::vector<glm::dvec2> corners = wall.points;
    if (wall.kind == WallShape::Kind::box) {
        corners.emplace_back(wall.points.at(0).x, wall.points.at(1).y);
        corners.emplace_back(wall.points.at(1).x, wall.points.at(0).y);
    }
    const double overhang =
        wall.kind == WallShape::Kind::line ? std::max(wall.thickness, cell_size_) / 2.0 : 0.0;
    double end = std::numeric_limits<double>::lowest();
    for (const glm::dvec2& corner : corners) {
        foot_ = std::min(foot_, glm::dot(corner, up_) - overhang);
        end = std::max(end, glm::dot(corner, up_) + overhang);
    }
    length_ = std::max(end - foot_, cell_size_);
}

std::uint8_t WalkableTop::steps_at(glm::dvec2 centre) const {
    // A cell is as high as its far side, so the last has the full height.
    const double share = std::clamp((glm::dot(centre, up_) + cell_size_ / 2.0 - foot_) / length_, 0.0, 1.0);
    return static_cast<std::uint8_t>(
        std::clamp(std::round((from_ + (to_ - from_) * share) / wall_height_step), 1.0, 255.0));
}

double WalkableTop::rise_a_cell() const {
    return std::abs(to_ - from_) * std::max(std::abs(up_.x), std::abs(up_.y)) * cell_size_ / length_;
}

}  // namespace shamble
