#include "render/world/cell_marks.hpp"

#include <algorithm>
#include <cmath>

#include "shaders/shared/world.h"

namespace shamble::render {

CellMarks::CellMarks(const Terrain& terrain)
    : grid_(terrain), any_walked_(std::ranges::any_of(terrain.values, is_walked_on)) {
    if (any_walked_) {
        allocate();
        std::ranges::transform(terrain.values, marks_.begin(),
                               [](Cell cell) { return is_walked_on(cell) ? glsl::walked_mark : 0U; });
        texture_.write(marks_);
    }
}

void CellMarks::allocate() {
    marks_.resize(grid_.cell_count());
    texture_ = {"cell marks", {.format = GL_R8UI, .size = grid_.cells}};
    texture_.clear();
}

void CellMarks::set(glm::ivec2 first, glm::ivec2 cells, std::uint8_t mask, std::uint8_t marks) {
    if (marks_.empty()) {
        allocate();
    }
    std::vector<std::uint8_t> changed;
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            std::uint8_t& cell = marks_[grid_.index_of(first + glm::ivec2(x, y))];
            cell = (cell & ~mask) | marks;
            changed.push_back(cell);
        }
    }
    if (!changed.empty()) {
        texture_.write(changed, {.size = cells, .corner = first});
    }
}

void CellMarks::mark_damage(const Damage& damage, float share) {
    const auto edge_near = [&](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point, glm::vec2(0.0F), grid_.size()) / grid_.cell_size + 0.5F);
    };
    const glm::ivec2 first = edge_near(damage.area.low);
    set(first, edge_near(damage.area.high) - first, glsl::damage_marks,
        static_cast<std::uint8_t>(std::ceil(std::clamp(share, 0.0F, 1.0F) * glsl::damage_marks)));
}

void CellMarks::set_damage(std::span<const Damage> damage) {
    if (std::ranges::equal(damage, damage_)) {
        return;
    }
    for (const Damage& before : damage_) {
        mark_damage(before, 0.0F);
    }
    damage_.assign(damage.begin(), damage.end());
    for (const Damage& now : damage_) {
        mark_damage(now, now.share);
    }
}

void CellMarks::bind() const {
    texture_.bind_sampler(glsl::cell_marks_unit);
}

}  // namespace shamble::render
