#include "render/world/floor_map.hpp"

#include <algorithm>

#include "content/ground_map.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {

static_assert(glsl::ground_lino == 1 + static_cast<unsigned>(GroundPatch::Kind::lino));
static_assert(glsl::ground_boards == 1 + static_cast<unsigned>(GroundPatch::Kind::boards));

FloorMap::FloorMap(const Terrain& terrain) {
    if (std::ranges::none_of(terrain.ground, &GroundPatch::indoors)) {
        return;
    }
    const GroundMap ground(terrain, terrain.ground);
    cell_size = ground.cell_size;
    cells = ground.cells;
    const auto floor_at = [&](glm::vec2 point) {
        const std::optional<std::size_t> patch = ground.patch_at(point);
        return patch && terrain.ground[*patch].indoors() ? 1 + static_cast<int>(terrain.ground[*patch].kind)
                                                         : 0;
    };
    floors.reserve(ground.numbers.size());
    for (int row = 0; row < cells.y; ++row) {
        for (int column = 0; column < cells.x; ++column) {
            const glm::vec2 centre = (glm::vec2(column, row) + 0.5F) * cell_size;
            int floor = floor_at(centre);
            const int neighbours = terrain.at(terrain.cell_at(centre)).drawn_top() != 0 ? 9 : 0;
            for (int neighbour = 0; neighbour < neighbours && floor == 0; ++neighbour) {
                floor =
                    floor_at(centre + cell_size * glm::vec2(glm::ivec2(neighbour % 3, neighbour / 3) - 1));
            }
            floors.push_back(static_cast<std::uint8_t>(floor));
        }
    }
}

std::optional<gpu::Texture> FloorMap::texture() const {
    if (floors.empty()) {
        return std::nullopt;
    }
    gpu::Texture texture("floor map", {.format = GL_R8UI, .size = cells});
    texture.write(floors);
    return texture;
}

}  // namespace shamble::render
