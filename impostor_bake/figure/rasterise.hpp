#pragma once

#include <algorithm>
#include <array>
#include <glm/glm.hpp>

namespace shamble::bake {

/// Calls `visit(x, y, weights)` for each pixel of a square picture whose centre a triangle covers, whichever
/// way that faces. The corners' x and y are in pixels, and `weights` are theirs at the pixel.
template <typename Visit>
void rasterise(const std::array<glm::vec3, 3>& corners, int side, const Visit& visit) {
    const glm::vec2 first(corners[0]);
    const glm::vec2 second(corners[1]);
    const glm::vec2 third(corners[2]);
    const auto end = static_cast<float>(side);
    const glm::ivec2 low(glm::clamp(glm::min(first, glm::min(second, third)) + 0.5F, 0.0F, end));
    const glm::ivec2 high(glm::clamp(glm::max(first, glm::max(second, third)) + 0.5F, 0.0F, end));
    const glm::mat2 edges(second - first, third - first);
    if (low.x >= high.x || low.y >= high.y || !(std::abs(glm::determinant(edges)) > 1e-9F)) {
        return;
    }
    const glm::mat2 along_edges = glm::inverse(edges);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 along = along_edges * (glm::vec2(x, y) + 0.5F - first);
            if (along.x >= 0.0F && along.y >= 0.0F && along.x + along.y <= 1.0F) {
                visit(x, y, glm::vec3(1.0F - along.x - along.y, along));
            }
        }
    }
}

}  // namespace shamble::bake
