#include "content/regions.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

std::vector<glm::ivec2> flood_from(glm::ivec2 start, const Level& level, std::vector<bool>& seen) {
    std::vector<glm::ivec2> cells{start};
    seen[level.index_of(start)] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 cell = cells[next] + step;
            if (level.contains(cell) && level.is_wall(cell) == level.is_wall(start) &&
                !seen[level.index_of(cell)]) {
                seen[level.index_of(cell)] = true;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

void expect_one_region(const Regions& regions, const std::vector<glm::ivec2>& cells) {
    const std::uint32_t region = regions.at(cells[0]).value_or(0);
    Rectangle bounds;
    for (const glm::ivec2 cell : cells) {
        ASSERT_EQ(regions.at(cell), region);
        bounds.include(cell);
    }
    EXPECT_EQ(regions[region].cell_count, cells.size());
    EXPECT_EQ(glm::vec2(regions[region].begin), bounds.low);
    EXPECT_EQ(glm::vec2(regions[region].end), bounds.high + 1.0F);
}

TEST(Regions, AreThoseOfAFloodFill) {
    Random random(11);
    for (int trial = 0; trial < 100; ++trial) {
        Level level = open_level({1 + random.below(30), 1 + random.below(30)}, 1.0F, "");
        for (std::uint8_t& wall : level.walls) {
            wall = static_cast<int>(random.below(100)) < trial ? 1 + random.below(255) : 0;
        }
        const Regions open(level.cells, level.walls);
        const Regions walls(level.cells, level.walls, Regions::Of::walls);
        std::vector<bool> seen(level.walls.size());
        std::size_t floods = 0;
        for (std::size_t index = 0; index < seen.size(); ++index) {
            const glm::ivec2 cell(index % level.cells.x, index / level.cells.x);
            EXPECT_EQ((level.is_wall(cell) ? open : walls).at(cell), std::nullopt);
            if (!seen[index]) {
                expect_one_region(level.is_wall(cell) ? walls : open, flood_from(cell, level, seen));
                ++floods;
            }
        }
        ASSERT_EQ(open.size() + walls.size(), floods);
        EXPECT_FALSE(open.at({-1, 0}) || open.at({0, -1}) || open.at({0, level.cells.y}));
    }
}

TEST(Regions, WorkOnTheLargestLevel) {
    Level level = open_level({8192, 8192}, 1.0F, "");
    for (int row = 0; row < 8192; ++row) {
        level.walls[level.index_of({1000, row})] = 1;
    }
    const Regions regions(level.cells, level.walls);
    ASSERT_EQ(regions.size(), 2U);
    EXPECT_EQ(regions.at({8191, 8191}), regions.largest());
    EXPECT_EQ(regions[regions.largest().value_or(0)].cell_count, 7191U * 8192U);
}

}  // namespace
}  // namespace shamble
