#include "game/ui/minimap.hpp"

#include <gtest/gtest.h>

namespace shamble::test {
namespace {

TEST(Minimap, AWallPlatformOrBarrierOneCellThickIsLighterThanTheStreetWhereverItLies) {
    const Cell barrier{.wall = 4, .blocks_walking = true, .hidden = true, .strength = 80};
    for (const float cell_size : {0.2F, 0.3F, 0.5F, 1.0F}) {
        const CellGrid grid{glm::ivec2(100), cell_size};
        for (const Cell cell : {Cell::wall_of(4), Cell{.floor = 16}, barrier}) {
            for (int row = 40; row < 45; ++row) {
                Terrain terrain{grid, std::vector<Cell>(grid.cell_count())};
                terrain.apply({{0, row}, {100, 1}, cell});
                const std::vector<glm::u8vec4> picture =
                    ui::minimap_picture(terrain, nullptr, glm::vec2(0.0F), 1.0F);
                const auto red_at = [&](int north) {
                    return int{
                        picture[(ui::minimap_side / 2 + north) * ui::minimap_side + ui::minimap_side / 2 + 5]
                            .r};
                };
                const auto north = static_cast<int>(grid.centre_of({0, row}).y);
                EXPECT_GT(std::max({red_at(north - 1), red_at(north), red_at(north + 1)}), 2 * red_at(2))
                    << cell_size << " " << row;
            }
        }
    }
}

}  // namespace
}  // namespace shamble::test
