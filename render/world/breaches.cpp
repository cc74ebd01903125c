#include "render/world/breaches.hpp"

#include <algorithm>
#include <array>

namespace shamble::render {

std::vector<glsl::WallFace> Breaches::faces(const Terrain& terrain) const {
    constexpr std::array<glm::ivec2, 4> round_a_cell{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::vector<glsl::WallFace> faces;
    for (const auto& [place, old_top] : old_tops_) {
        const glm::ivec2 cell(place.first, place.second);
        const auto corner = [&](std::size_t index) {
            return glm::vec2(cell + round_a_cell[index % 4]) * terrain.cell_size;
        };
        const std::uint8_t top = terrain.at(cell).drawn_top();
        if (top > 0) {
            faces.push_back({corner(0), corner(1), corner(2), corner(3), top, top});
        }
        for (std::size_t side = 0; side < round_a_cell.size(); ++side) {
            const glm::ivec2 way = round_a_cell[(side + 1) % 4] - round_a_cell[side];
            const glm::ivec2 beside = cell + glm::ivec2(way.y, -way.x);
            const std::uint8_t its_top = terrain.at(beside).drawn_top();
            // Above this cell's old top, a neighbour that is whole has a side already.
            const std::uint8_t bared = std::min(its_top, old_top);
            if (its_top < top) {
                faces.push_back(
                    {corner(side), corner(side + 1), corner(side + 1), corner(side), its_top, top});
            } else if (bared > top && !old_tops_.contains({beside.x, beside.y})) {
                faces.push_back({corner(side + 1), corner(side), corner(side), corner(side + 1), top, bared});
            }
        }
    }
    return faces;
}

}  // namespace shamble::render
