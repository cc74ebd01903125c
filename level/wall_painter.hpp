#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "level/level.hpp"

namespace shamble {

/// Draws shapes, given in metres, into a level's walls. A shape takes the cells whose centres are in it.
/// `steps` is the height as Level::walls stores it, so 0 opens the ground.
class WallPainter {
public:
    explicit WallPainter(Level& level) : level_(level) {}

    /// A box thinner than a cell is widened to one, so that it doesn't slip between the centres.
    void box(glm::dvec2 low, glm::dvec2 high, std::uint8_t steps);

    /// Likewise at least a cell thick. It reaches half its thickness past each end, which closes corners.
    void segment(glm::dvec2 from, glm::dvec2 to, double thickness, std::uint8_t steps);

    /// By the even-odd rule. Its slanting sides are kept, as the level's outlines.
    void polygon(std::span<const glm::dvec2> corners, std::uint8_t steps);

    /// From now on, each cell is handed to `finish` once its height is set. An empty one ends that.
    void finish_with(std::function<void(glm::ivec2)> finish) { finish_ = std::move(finish); }

    /// The work so far, counted in cells, by which a reader can bound its time.
    std::uint64_t work() const { return work_; }

private:
    void fill(int row, int begin, int end, std::uint8_t steps);

    Level& level_;
    std::function<void(glm::ivec2)> finish_;
    std::uint64_t work_ = 0;
};

}  // namespace shamble
