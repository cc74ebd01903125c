#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "content/terrain.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

/// The cells that have been lowered since a level's faces were made. Those faces are cut away there as they
/// are drawn, and these close the cuts.
class Breaches {
public:
    /// With more, it is better to make all the level's faces again.
    static constexpr std::size_t most_cells = 4096;

    /// Before the cell is changed.
    void add(const Terrain& terrain, glm::ivec2 cell) {
        old_tops_.try_emplace({cell.x, cell.y}, terrain.at(cell).drawn_top());
    }
    std::size_t size() const { return old_tops_.size(); }

    std::vector<glsl::WallFace> faces(const Terrain& terrain) const;

private:
    std::map<std::pair<int, int>, std::uint8_t> old_tops_;
};

}  // namespace shamble::render
