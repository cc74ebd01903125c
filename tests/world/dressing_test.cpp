#include "level/dressing.hpp"

#include <gmock/gmock.h>

#include "content/regions.hpp"
#include "tests/support/files.hpp"
#include "tests/world/plans.hpp"

namespace shamble {
namespace {

void expect_dressing_parts_nothing(Level level, std::uint64_t seed) {
    const Level bare = level;
    dress_level(level, seed);
    EXPECT_EQ(Regions(level.cells, level.walls).size(), Regions(bare.cells, bare.walls).size());
    EXPECT_FALSE(level.why_not_open(level.player_start));
    std::ranges::replace(level.walls, under_prop, 0);
    EXPECT_TRUE(level.walls == bare.walls) << "only open cells are closed";
}

TEST(Dressing, NeverSealsARouteAtAnyCellSize) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        expect_dressing_parts_nothing(
            test::jumbled_level(seed, std::array{1.0F, 0.5F, 0.7F, 1.0F, 3.0F}[seed % 5]), seed);
    }
}

TEST(Dressing, NeverSealsARouteOfARealMap) {
    SKIP_WITHOUT_SAMPLES();
    for (const char* name : {"maps/Paris_1_512.map", "maps/8room_000.map", "maps/maze512-32-0.map"}) {
        SCOPED_TRACE(name);
        expect_dressing_parts_nothing(load_level(test::sample_file(name)), 1);
    }
}

TEST(Dressing, BlocksTheCrowdOnlyIfAskedTo) {
    const Level bare = test::jumbled_level(2);
    Level kept = bare;
    Level solid = bare;
    dress_level(kept, 1, Dressing::keep_walls);
    dress_level(solid, 1, Dressing::solid);
    EXPECT_TRUE(kept.walls == bare.walls);
    EXPECT_GT(test::count_of(kept, "car"), 0);
    EXPECT_GT(std::ranges::count(solid.walls, under_prop), 0);
}

TEST(Dressing, EveryPropStandsOnTheGroundOrOnARoof) {
    Level level = test::jumbled_level(3);
    dress_level(level, 3, Dressing::keep_walls);
    EXPECT_GT(test::count_of(level, "roof_unit"), 0);
    for (const Prop& prop : level.props) {
        const glm::ivec2 cell = level.cell_at(prop.position);
        ASSERT_TRUE(level.contains(cell));
        EXPECT_EQ(prop.position.z, level.walls[level.index_of(cell)] * wall_height_step) << prop.model;
    }
}

TEST(Dressing, LampsLeaveDarknessBetweenThemAndAFireBurnsByTheStart) {
    Level level = test::jumbled_level(4);
    dress_level(level, 4);
    EXPECT_EQ(level.props.front().model, "camp_fire");
    EXPECT_LT(glm::distance(glm::vec2(level.props.front().position), level.player_start), 4.0F);
    std::erase_if(level.props, [](const Prop& prop) { return prop.model != "street_lamp"; });
    EXPECT_GT(level.props.size(), 15U);
    for (const Prop& lamp : level.props) {
        const auto is_near = [&](const Prop& other) {
            return glm::distance(other.position, lamp.position) < 20.0F;
        };
        EXPECT_EQ(std::ranges::count_if(level.props, is_near), 1);
    }
}

TEST(Dressing, OfTheLargestLevelIsBounded) {
    Level level = open_level(glm::dvec2(most_level_cells_a_side), 1.0F, "streets");
    WallPainter painter(level);
    for (int y = 0; y < most_level_cells_a_side; y += 20) {
        painter.box({4, y}, {largest_world_side, y + 6}, wall_steps(8));
    }
    level.player_start = {4096, 4093};
    dress_level(level, 1);
    EXPECT_EQ(level.props.size(), most_dressing_props);
}

TEST(Dressing, FitsALevelOfOneCell) {
    for (const float cell_size : {smallest_cell_size, 1.0F, largest_cell_size}) {
        Level level = open_level({1, 1}, cell_size, "cell");
        level.player_start = level.size() / 2.0F;
        expect_dressing_parts_nothing(level, 1);
    }
}

}  // namespace
}  // namespace shamble
