#pragma once

#include "level/plan/plan.hpp"

namespace shamble {

/// The top of a walkable wall: level, or a ramp across its shape.
class WalkableTop {
public:
    WalkableTop(const WallShape& wall, float cell_size);

    /// In wall_height_steps, for the cell with that centre.
    std::uint8_t steps_at(glm::dvec2 centre) const;
    /// The most metres that it rises or sinks from one cell to the next.
    double rise_a_cell() const;

private:
    glm::dvec2 up_;
    double from_;
    double to_;
    double cell_size_;
    double foot_;  ///< along `up_`
    double length_ = 0.0;
};

}  // namespace shamble
