#include <fmt/format.h>

#include "content/regions.hpp"
#include "core/random.hpp"
#include "level/level_file.hpp"
#include "tests/level/level_picture.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::height_at;
using test::is_refused_with;
using test::picture_of;

Level level_with(std::string_view members) {
    return decode_level(fmt::format(R"({{"format": "shamble-level", "version": 1, {}}})", members), "x.json");
}

auto decoding_json(std::string text) {
    return [text = std::move(text)] { decode_level(text, "x.json"); };
}

TEST(LevelJson, OnlyItsSizeIsNeeded) {
    const Level level = level_with(R"("size": [31, 21])");
    EXPECT_EQ(level.name, "x");
    EXPECT_EQ(level.cells, glm::ivec2(31, 21));
    EXPECT_EQ(level.player_start, glm::vec2(15.5F, 10.5F));
    EXPECT_THAT(level.spawn_areas, testing::ElementsAre(Rectangle{{0, 0}, {31, 21}}));
}

TEST(LevelJson, HoldsWhatItStatesAndIgnoresWhatItDoesNotKnow) {
    const Level level = level_with(R"("name": "Yard {é}", "size": [4.2, 3], "cell_size": 0.3, // a comment
        "player_start": [1, 2], "spawn_areas": [{"box": [[2, 9], [-1, 1]]}], "triggers": [{}], "walls": null)");
    EXPECT_EQ(level.name, "Yard {é}");
    EXPECT_EQ(level.cells, glm::ivec2(14, 10));
    EXPECT_EQ(level.player_start, glm::vec2(1, 2));
    EXPECT_THAT(level.spawn_areas, testing::ElementsAre(Rectangle{{0, 1}, {2, 3}}));
}

TEST(LevelJson, ATrailingCommaIsAllowedAndTextIsLeftAlone) {
    const Level level = level_with(R"("name": "a\",] // b,}", "size": [4, 3, /* " */ ], // "
    )");
    EXPECT_EQ(level.name, R"(a",] // b,})");
    EXPECT_EQ(level.cells, glm::ivec2(4, 3));
}

TEST(LevelJson, LaterWallsCoverEarlierOnesAndOpeningsCutThemAll) {
    const Level level = level_with(R"("size": [6, 3], "openings": [{"box": [[2, 0], [3, 2]]}],
        "walls": [{"box": [[-5, 1], [5, 9]], "height": 7.5}, {"box": [[5, 2], [4, 0]]}])");
    EXPECT_EQ(picture_of(level), "#####. ##.##. ....#. ");
    EXPECT_EQ(height_at(level, {4, 2}), 7.5F);
    EXPECT_EQ(height_at(level, {4, 1}), 3.0F);
}

TEST(LevelJson, RowsRunFromNorthToSouthWithHeightsFromTheLegend) {
    const Level level = level_with(R"("rows": ["#T.", " ~."], "legend": {"T": 12, "~": 0}, "cell_size": 2)");
    EXPECT_EQ(picture_of(level), "##. ... ");
    EXPECT_EQ(level.size(), glm::vec2(6, 4));
    EXPECT_EQ(height_at(level, {1, 1}), 12.0F);
}

TEST(LevelJson, APolygonTakesTheCellsWhoseCentresItHolds) {
    const Level level = level_with(R"("size": [5, 4],
        "walls": [{"polygon": [[0, 0], [5, 0], [5, 4], [4, 4], [4, 1], [3.2, 1], [0, 4.2]]}])");
    EXPECT_EQ(picture_of(level), "#...# ##..# ###.# ##### ");
}

TEST(LevelJson, ALineHasItsThicknessAndClosedCorners) {
    const Level level =
        level_with(R"("size": [6, 5], "walls": [{"line": [[1, 3], [1, 1], [4, 1]], "thickness": 2}])");
    EXPECT_EQ(picture_of(level), "...... ##.... ##.... #####. #####. ");
}

TEST(LevelJson, AThinWallIsNeverLostAndNeverLeaks) {
    Random random(4);
    for (int trial = 0; trial < 200; ++trial) {
        const float cell_size = std::array{1.0F, 0.3F, 0.1F, 0.5F}[trial % 4];
        const float x = 3.0F + 0.05F * static_cast<float>(random.below(80));
        const float lean = trial % 3 == 0 ? 0.0F : random.between(-2.0F, 2.0F);
        const std::string wall =
            trial % 5 == 0
                ? fmt::format(R"("box": [[{0}, 0], [{0}, 6]])", x)
                : fmt::format(R"("line": [[{}, -1], [{}, 7]], "thickness": 0.01)", x - lean, x + lean);
        const Level level = level_with(
            fmt::format(R"("size": [10, 6], "cell_size": {}, "walls": [{{{}}}])", cell_size, wall));
        ASSERT_EQ(Regions(level.cells, level.walls).size(), 2U) << wall << " at " << cell_size;
    }
}

TEST(LevelJson, AWrongValueIsRefusedWithItsPath) {
    const std::initializer_list<std::pair<std::string, std::string>> faults{
        {R"("name": "x")", R"("size" is missing)"},
        {R"("size": [9, 0])", "size: the level is 9x0 cells"},
        {R"("size": [9000, 9])", "8192"},
        {R"("size": [9, 9], "cell_size": 0)", "cell_size: 0 is outside"},
        {R"("size": [9, 9], "cellSize": 2)", R"(did you mean "cell_size"?)"},
        {R"("size": [9, 9], "walls": {})", "walls: expected a list"},
        {R"("size": [9, 9], "walls": [{}])",
         R"(walls[0]: expected exactly one of the keys "box", "line" and)"},
        {R"("size": [9, 9], "walls": [{"box": [[0, 0], [1, true]]}])",
         "walls[0].box[1][1]: expected a number"},
        {R"("size": [9, 9], "walls": [{"box": [[0, 0], [1, 1]], "heigth": 4}])", R"(did you mean "height"?)"},
        {R"("size": [9, 9], "walls": [{"line": [[0, 0], [1, 1]], "height": 99}])", "walls[0].height: 99"},
        {R"("size": [9, 9], "openings": [{"polygon": [[0, 0], [1, 1]]}])", "openings[0].polygon: expected 3"},
        {R"("size": [9, 9], "spawn_areas": [{"box": [[10, 0], [12, 2]]}])",
         "spawn_areas[0]: the area covers"},
        {R"("size": [9, 9], "player_start": [9, 1])", "player_start: (9, 1) is outside"},
        {R"("rows": ["#."], "player_start": [0.5, 0.5])", "player_start: (0.5, 0.5) is in a wall"},
        {R"("rows": ["..", "."])", "rows[1]: the row has 1 cells"},
        {R"("rows": ["..", ".x"])", R"(rows[1]: unknown character "x" in column 2)"},
        {R"("rows": [".."], "size": [2, 2])", "rows: there are 1 rows"},
        {R"("rows": [".."], "legend": {"ab": 1})", "legend: \"ab\""},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT([&] { level_with(fault.first); }, is_refused_with("x.json: ", fault.second));
    }
}

TEST(LevelJson, BrokenSyntaxIsRefusedWithItsLineAndColumn) {
    EXPECT_THAT(decoding_json("{\r\n  \"a\": [1 2]\r\n}"),
                is_refused_with("x.json: line 2, column 11", "']'"));
    EXPECT_THAT(decoding_json("{\"a\": 1,\n\"a\": 2}"), is_refused_with("line 2, column 3", "repeated"));
    EXPECT_THAT(decoding_json("{\n\n\"a\": 1e999}"), is_refused_with("line 3", "overflow"));
    EXPECT_THAT(decoding_json(std::string(100'000, '[')),
                is_refused_with("line 1, column 33", "limit of 32"));
}

TEST(LevelJson, AnotherFormatOrANewerVersionIsRefusedAsSuch) {
    EXPECT_THAT(decoding_json(R"({"asset": {"version": "2.0"}})"), is_refused_with("not a Shamble level"));
    EXPECT_THAT(decoding_json(R"({"format": "shamble-level", "version": 4, "size": "vast"})"),
                is_refused_with("newer", "version 4"));
}

TEST(LevelJson, IsRefusedAtEveryTruncation) {
    const std::string text = R"({"format": "shamble-level", "version": 1, "rows": ["..", ".#"], "name": "é",
        "walls": [{"line": [[0, 0.5], [0.5, 0.5]], "height": 2e0}] /* end */ })";
    EXPECT_EQ(picture_of(decode_level(text, "x.json")), ".. ## ");
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_THAT(decoding_json(text.substr(0, size)), is_refused_with("x.json: line ", "cut off")) << size;
    }
}

TEST(LevelJson, ShapesThatWouldTakeLongToDrawAreRefused) {
    std::string walls = R"({"box": [[0, 0], [1, 1]]})";
    for (int wall = 0; wall < 5000; ++wall) {
        walls += R"(, {"box": [[0, 0], [1000, 1000]]})";
    }
    EXPECT_THAT([&] { level_with(R"("size": [1024, 1024], "walls": [)" + walls + "]"); },
                is_refused_with("walls[", "limit"));
}

}  // namespace
}  // namespace shamble
