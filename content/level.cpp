#include "content/level.hpp"

#include <fmt/core.h>

namespace shamble {

std::optional<std::string> Level::why_not_open(glm::vec2 point) const {
    const bool near_level = point.x >= 0 && point.y >= 0 && point.x <= size().x && point.y <= size().y;
    if (!near_level || !contains(cell_at(point))) {
        return fmt::format("({}, {}) is outside the level, which is {:g} by {:g} m", point.x, point.y,
                           size().x, size().y);
    }
    if (is_wall(cell_at(point))) {
        return fmt::format("({}, {}) is in a wall", point.x, point.y);
    }
    return std::nullopt;
}

}  // namespace shamble
