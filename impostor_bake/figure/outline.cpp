#include "impostor_bake/figure/outline.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::bake {

Outline::Outline(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices,
                 const Box& frame) {
    const float scale = (side - 1.0F) / std::max({frame.size().x, frame.size().y, frame.size().z, 1e-9F});
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        for (int view = 0; view < 3; ++view) {
            const auto seen = [&](std::size_t corner) {
                const glm::vec3 cell = (positions[indices[first + corner]] - frame.low) * scale;
                return glm::vec2(cell[(view + 1) % 3], cell[(view + 2) % 3]);
            };
            fill(view, {seen(0), seen(1), seen(2)});
        }
    }
}

void Outline::fill(int view, std::array<glm::vec2, 3> corners) {
    std::sort(corners.begin(), corners.end(),
              [](glm::vec2 left, glm::vec2 right) { return left.y < right.y; });
    const auto [bottom, middle, top] = corners;
    for (int row = static_cast<int>(std::ceil(bottom.y)); static_cast<float>(row) < top.y; ++row) {
        const auto y = static_cast<float>(row);
        const auto crossing = [y](glm::vec2 from, glm::vec2 to) {
            return glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
        };
        const float one = crossing(bottom, top);
        const float other = y < middle.y ? crossing(bottom, middle) : crossing(middle, top);
        for (int column = static_cast<int>(std::ceil(std::min(one, other)));
             static_cast<float>(column) < std::max(one, other); ++column) {
            covered_.set((view * side + row) * side + column);
        }
    }
}

float Outline::likeness(const Outline& other) const {
    return static_cast<float>((covered_ & other.covered_).count()) /
           static_cast<float>(std::max<std::size_t>((covered_ | other.covered_).count(), 1));
}

}  // namespace shamble::bake
