#include "sim/nodes.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::sim {

Nodes::Nodes(float level_cell_size, float body_radius)
    : cell_size(level_cell_size),
      // A gap that is a hair too narrow, as 0.1 has no exact float, still lets a body through.
      span(std::max(static_cast<int>(std::ceil(2.0F * body_radius / cell_size - 0.01F)), 1)),
      offset(0.5F * static_cast<float>(span - 1) * cell_size),
      clearance(clearance_of(body_radius)) {}

// Some is kept against rounding, and some play is left in the narrowest gap.
float Nodes::clearance_of(float radius) const {
    return std::clamp(radius - offset, 0.005F, 0.49F * cell_size);
}

std::optional<glm::ivec2> Nodes::open_near(glm::vec2 point,
                                           const std::function<bool(glm::ivec2)>& is_open) const {
    const glm::vec2 wanted = glm::clamp(coordinates_of(point), -1e6F, 1e6F);
    const glm::ivec2 middle(glm::floor(wanted));
    if (is_open(middle)) {
        return middle;
    }
    std::optional<glm::ivec2> nearest;
    float least = 0.0F;
    for (int y = middle.y - span; y <= middle.y + span; ++y) {
        for (int x = middle.x - span; x <= middle.x + span; ++x) {
            const glm::ivec2 node(x, y);
            if (!is_open(node)) {
                continue;
            }
            const float distance = glm::distance(glm::vec2(node) + 0.5F, wanted);
            if (!nearest || distance < least) {
                nearest = node;
                least = distance;
            }
        }
    }
    return nearest;
}

}  // namespace shamble::sim
