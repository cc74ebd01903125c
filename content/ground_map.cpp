#include "content/ground_map.hpp"

#include <algorithm>

namespace shamble {

GroundMap::GroundMap(const CellGrid& grid, std::span<const GroundPatch> patches) {
    constexpr int most_cells_a_side = 2048;
    const int longer = std::max(grid.cells.x, grid.cells.y);
    const int merged = (longer + most_cells_a_side - 1) / most_cells_a_side;
    cell_size = grid.cell_size * static_cast<float>(merged);
    cells = (grid.cells + merged - 1) / merged;
    numbers.resize(static_cast<std::size_t>(cells.x) * cells.y);

    const auto nearest_corner = [this](glm::vec2 point) {
        return glm::ivec2(glm::clamp(point / cell_size + 0.5F, glm::vec2(0.0F), glm::vec2(cells)));
    };
    for (std::size_t index = 0; index < std::min(patches.size(), most_ground_patches); ++index) {
        const glm::ivec2 begin = nearest_corner(patches[index].area.low);
        const glm::ivec2 end = nearest_corner(patches[index].area.high);
        for (int row = begin.y; row < end.y; ++row) {
            std::fill_n(numbers.begin() + std::ptrdiff_t{row} * cells.x + begin.x, end.x - begin.x,
                        index + 1);
        }
    }
}

std::size_t GroundMap::index_at(glm::vec2 point) const {
    const glm::ivec2 cell = glm::clamp(glm::ivec2(point / cell_size), glm::ivec2(0), cells - 1);
    return static_cast<std::size_t>(cell.y) * cells.x + cell.x;
}

std::optional<std::size_t> GroundMap::patch_at(glm::vec2 point) const {
    const std::uint16_t number = numbers[index_at(point)];
    return number == 0 ? std::nullopt : std::optional<std::size_t>(number - 1);
}

}  // namespace shamble
