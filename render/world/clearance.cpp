// A chamfer distance transform in two sweeps (Borgefors, "Distance Transformations in Digital Images", 1986).
#include "render/world/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "shaders/shared/world.h"

namespace shamble::render {

std::vector<std::uint8_t> clearance_of(const Level& level) {
    const float step = 255.0F * level.cell_size / glsl::most_clearance;
    const auto straight = static_cast<int>(std::ceil(step));
    const auto diagonal = static_cast<int>(std::ceil(step * std::numbers::sqrt2_v<float>));

    std::vector<std::uint8_t> distances(level.walls.size());
    std::ranges::transform(level.walls, distances.begin(),
                           [](std::uint8_t wall) { return wall > under_prop ? 0 : 255; });
    const auto at = [&](int x, int y) {
        return level.contains({x, y}) ? distances[level.index_of({x, y})] : 0;
    };
    const auto relax = [&](int x, int y, int back) {
        std::uint8_t& distance = distances[level.index_of({x, y})];
        distance =
            std::min({static_cast<int>(distance), std::min(at(x + back, y), at(x, y + back)) + straight,
                      std::min(at(x - 1, y + back), at(x + 1, y + back)) + diagonal});
    };
    for (int y = 0; y < level.cells.y; ++y) {
        for (int x = 0; x < level.cells.x; ++x) {
            relax(x, y, -1);
        }
    }
    for (int y = level.cells.y - 1; y >= 0; --y) {
        for (int x = level.cells.x - 1; x >= 0; --x) {
            relax(x, y, 1);
        }
    }
    return distances;
}

}  // namespace shamble::render
