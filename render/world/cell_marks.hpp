#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/texture.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// A byte for each cell, with the marks of shaders/shared/world.h. It takes no memory until one is set.
class CellMarks {
public:
    CellMarks() = default;
    /// Marks the tops that are walked on.
    explicit CellMarks(const Terrain& terrain);

    /// Gives the marks in `mask` these values, in a rectangle of cells within the grid.
    void set(glm::ivec2 first, glm::ivec2 cells, std::uint8_t mask, std::uint8_t marks);
    /// In place of what was damaged before.
    void set_damage(std::span<const Damage> damage);

    bool any_walked() const { return any_walked_; }
    void bind() const;

private:
    void allocate();
    void mark_damage(const Damage& damage, float share);

    CellGrid grid_;
    std::vector<std::uint8_t> marks_;
    std::vector<Damage> damage_;
    gpu::Texture texture_;
    bool any_walked_ = false;
};

/// Whether a cell's top is drawn as ground: that of a platform, or of a wall that is climbed.
constexpr bool is_walked_on(Cell cell) {
    return cell.drawn_top() > 0 && (cell.drawn_top() == cell.floor || cell.climbable);
}

}  // namespace shamble::render
