#include <fmt/format.h>

#include <algorithm>

#include "core/random.hpp"
#include "level/dressing.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using testing::HasSubstr;

std::string yard_text(std::string_view members, int version = 3) {
    return fmt::format(
        R"({{"format": "shamble-level", "version": {}, "size": [40, 20], "cell_size": 0.5, {}}})", version,
        members);
}

Level yard_with(std::string_view members, int version = 3) {
    return decode_level(yard_text(members, version), "x.json");
}

Cell cell_under(const Terrain& terrain, float x, float y) {
    return terrain.at(terrain.cell_at({x, y}));
}

TEST(Heights, AWallsKeysReachItsCellsAndAnOpeningTakesThemAway) {
    const Terrain terrain = yard_with(R"("openings": [{"box": [[0, 10], [40, 12]]}], "walls": [
        {"box": [[2, 0], [4, 20]], "height": 0.25, "walkable": true},
        {"box": [[6, 0], [8, 20]], "height": 4, "walkable": true, "climbable": true},
        {"box": [[10, 0], [11, 20]], "height": 2, "strength": 12}, {"box": [[14, 0], [15, 20]], "height": 1}])");
    EXPECT_EQ(cell_under(terrain, 3, 5), Cell{.floor = 1});
    EXPECT_EQ(cell_under(terrain, 7, 5), (Cell{.floor = 16, .climbable = true}));
    EXPECT_EQ(cell_under(terrain, 10.2F, 5).wall, 8);
    EXPECT_EQ(strength_seconds(cell_under(terrain, 10.2F, 5).strength), 12.0F);
    EXPECT_EQ(cell_under(terrain, 14.2F, 5), Cell::wall_of(4));
    for (const float x : {3.0F, 7.0F, 10.2F}) {
        EXPECT_EQ(cell_under(terrain, x, 11), Cell()) << x;
    }
}

TEST(Heights, StartsPropsAndParapetsStandOnAWalkableTop) {
    const Level level =
        yard_with(R"("player_start": [5, 5], "rescue": [6, 6], "spawn_areas": [{"box": [[1, 1], [3, 3]]}],
        "walls": [{"box": [[0, 0], [20, 20]], "height": 4, "walkable": true}, {"box": [[19, 0], [20, 20]], "height": 5}],
        "props": [{"model": "car", "position": [10, 10]}, {"model": "bin", "position": [10, 15, 4]}])");
    EXPECT_EQ(level.player_start, glm::vec2(5, 5));
    EXPECT_EQ(level.floor_at(level.player_start), 4.0F);
    EXPECT_EQ(level.rescue, glm::vec2(6, 6));
    EXPECT_EQ(level.props[0].position.z, 4.0F);
    EXPECT_EQ(level.props[1].position.z, 4.0F);
    const Cell parapet = cell_under(level, 19.2F, 5);
    EXPECT_EQ(parapet.top(), 20);
    EXPECT_EQ(parapet.broken(), Cell{.floor = 16});
    EXPECT_EQ(cell_under(besieged_terrain(level), 10, 10).top(), 16 + 5);
}

TEST(Heights, AGentleRampRisesInStairsFromItsFootToItsHeight) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        const int quarter = trial % 4;
        const float height = 0.25F * static_cast<float>(1 + random.below(24));
        const Terrain terrain = yard_with(fmt::format(
            R"("walls": [{{"box": [[6, 6], [14, 14]], "height": {}, "ramp": {{"heading": {}}}}}])", height,
            90 * quarter));
        const glm::vec2 up = direction_of_degrees(90.0F * static_cast<float>(quarter));
        int last = 0;
        for (int cell = 0; cell < 16; ++cell) {
            const glm::vec2 point = 10.1F + (0.5F * static_cast<float>(cell) - 3.75F) * up;
            const int floor = cell_under(terrain, point.x, point.y).floor;
            ASSERT_THAT(floor - last, testing::AllOf(testing::Ge(0), testing::Le(highest_stair))) << trial;
            last = floor;
        }
        EXPECT_EQ(wall_height_step * static_cast<float>(last), height) << trial;
    }
}

TEST(Heights, ADoorCutsThroughARampartButStandsOnAPlatform) {
    const Level level = yard_with(R"("doors": [{"position": [5, 10]}, {"position": [29, 10]}], "walls": [
        {"box": [[3, 0], [8, 20]], "height": 4, "walkable": true},
        {"box": [[14, 0], [40, 20]], "height": 2, "walkable": true}, {"line": [[29, 0], [29, 20]], "height": 5}])");
    for (const float x : {3.2F, 5.0F, 7.7F}) {
        EXPECT_EQ(cell_under(level, x, 10), Cell()) << x;
        EXPECT_EQ(cell_under(level, x, 12).floor, 16) << x;
    }
    EXPECT_EQ(cell_under(level, 28.8F, 10), Cell{.floor = 8});
    EXPECT_EQ(cell_under(besieged_terrain(level), 28.8F, 10).broken(), Cell{.floor = 8});
}

TEST(Heights, OutsideStoriesDoorsAndBarricadesBreakAndLowThingsAreClimbed) {
    for (const int version : {2, 3}) {
        const Level level = yard_with(R"("walls": [{"box": [[2, 0], [3, 20]], "height": 1.2},
            {"box": [[6, 0], [7, 20]], "height": 1.5}],
            "doors": [{"position": [6.3, 5]}, {"position": [6.3, 15], "open": true}],
            "props": [{"model": "car", "position": [20, 5]}, {"model": "barricade", "position": [20.2, 15]}])",
                                      version);
        EXPECT_TRUE(std::ranges::all_of(level.terrain().values, &Cell::is_flat));
        const Terrain terrain = besieged_terrain(level);
        EXPECT_TRUE(cell_under(terrain, 2.2F, 5).climbable);
        EXPECT_EQ(cell_under(terrain, 6.3F, 10), Cell::wall_of(6));
        EXPECT_TRUE(cell_under(terrain, 6.3F, 5).blocks_walking);
        EXPECT_EQ(strength_seconds(cell_under(terrain, 6.3F, 5).strength), 60.0F);
        EXPECT_EQ(cell_under(terrain, 6.3F, 15), Cell());
        EXPECT_EQ(cell_under(terrain, 20, 5),
                  (Cell{.wall = 5, .blocks_walking = true, .hidden = true, .climbable = true}));
        EXPECT_EQ(strength_seconds(cell_under(terrain, 20.2F, 15).strength), 40.0F);
    }
}

TEST(Heights, WhatALevelSaysGoesBeforeTheDefaults) {
    const Terrain terrain = besieged_terrain(yard_with(R"("doors": [{"position": [2.3, 15], "strength": 5}],
        "walls": [{"box": [[2, 0], [3, 20]], "height": 1, "climbable": false}],
        "props": [{"model": "barricade", "position": [20.2, 15], "strength": false}])"));
    EXPECT_EQ(cell_under(terrain, 2.2F, 5), Cell::wall_of(4));
    EXPECT_EQ(strength_seconds(cell_under(terrain, 2.3F, 15).strength), 5.0F);
    EXPECT_EQ(cell_under(terrain, 20.2F, 15).strength, 0);
}

TEST(Heights, AnEarlierVersionIgnoresTheKeysAndSaysWhy) {
    constexpr std::string_view wall = R"("walls": [{"box": [[2, 0], [3, 20]], "strength": "brick"}])";
    std::vector<Problem> warnings;
    const Plan plan = decode_plan(yard_text(wall, 2), "x.json", &warnings);
    EXPECT_TRUE(build_level(plan).traits.empty());
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(warnings[0].cause, HasSubstr(R"(needs "version": 3)"));
    EXPECT_THAT(encode_plan(plan), HasSubstr(R"("version": 2)"));
    EXPECT_THAT([&] { yard_with(wall); }, test::is_refused_with("walls[0].strength", "number"));
    EXPECT_THAT([] { yard_with(R"("doors": [{"position": [2, 2], "strength": -1}])"); },
                test::is_refused_with("doors[0].strength", "0.1"));
}

TEST(Heights, DressingKeepsOffPlatformsAndStairs) {
    Level level =
        decode_level(R"({"format": "shamble-level", "version": 3, "size": [200, 200], "player_start": [5, 5],
        "walls": [{"box": [[20, 20], [180, 100]], "height": 2, "walkable": true}, {"box": [[0, 130], [200, 200]]}]})",
                     "x.json");
    dress_level(level, 1);
    EXPECT_GT(level.props.size(), 10U);
    for (const Prop& prop : level.props) {
        EXPECT_EQ(level.floor_at(prop.position), 0.0F) << prop.model;
    }
}

TEST(Heights, TheCheckFollowsStairsUpAndLedgesOnlyDown) {
    const auto problems = [](std::string_view places, std::string_view more = "") {
        const Plan plan = decode_plan(
            yard_text(fmt::format(
                R"({}, "walls": [{{"box": [[20, 0], [40, 20]], "height": 3, "walkable": true}}, {}])", places,
                more)),
            "x.json");
        std::string causes;
        for (const Problem& problem :
             find_problems(plan, build_level(plan), [](std::string_view) { return true; })) {
            causes += problem.cause;
        }
        return causes;
    };
    constexpr std::string_view up = R"("player_start": [5, 5], "rescue": [30, 10])";
    EXPECT_THAT(problems(up), HasSubstr("can't get to the rescue"));
    EXPECT_EQ(problems(R"("player_start": [30, 10], "rescue": [5, 5])"), "");
    EXPECT_EQ(problems(up, R"({"box": [[17, 8], [20, 9]], "height": 3, "ramp": {}})"), "");
    EXPECT_THAT(problems(up, R"({"box": [[18, 8], [20, 9]], "height": 3, "ramp": {}})"),
                testing::AllOf(HasSubstr("too steep"), HasSubstr("can't get to the rescue")));
}

}  // namespace
}  // namespace shamble
