#include <fmt/format.h>

#include <functional>
#include <set>

#include "content/regions.hpp"
#include "level/level_file.hpp"
#include "tests/level/level_picture.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::is_refused_with;

const std::string small_map = "type octile\nheight 3\nwidth 4\nmap\n@T..\n.G.O\nS..W\n";

auto decoding_map(std::string text, float cell_size = 1.0F) {
    return [text = std::move(text), cell_size] { decode_level(text, "x.map", cell_size); };
}

Level map_of(glm::ivec2 cells, const std::function<bool(int, int)>& is_wall) {
    std::string text = fmt::format("height {}\nwidth {}\nmap\n", cells.y, cells.x);
    for (int y = cells.y - 1; y >= 0; --y, text += '\n') {
        for (int x = 0; x < cells.x; ++x) {
            text += is_wall(x, y) ? '@' : '.';
        }
    }
    return decode_level(text, "x.map");
}

TEST(GridMap, TheTopRowIsNorthAndCellsHaveTheGivenSize) {
    const Level level = decode_level(small_map, "maps/small.map", 2.0F);
    EXPECT_EQ(test::picture_of(level), "##.. ...# ...# ");
    EXPECT_EQ(level.name, "small");
    EXPECT_EQ(level.size(), glm::vec2(8, 6));
    EXPECT_TRUE(level.is_wall(level.cell_at({1, 5})));
    EXPECT_FALSE(level.is_wall(level.cell_at({1, 1})));
}

TEST(GridMap, ReadsTheSameHoweverItWasSaved) {
    for (const char* text : {
             "\xEF\xBB\xBFtype octile\r\nheight 3\r\nwidth 4\r\nmap\r\n@T..\r\n.G.O\r\nS..W",
             "type octile\rheight 3\rwidth 4\rmap\r@T..\r.G.O\rS..W\r",
             "\n\ntype octile \nheight\t3 \n\nwidth  4\nmap \n\n@T..  \n\n.G.O\t\nS..W \n\n\n",
             "WIDTH 4\nHeight: 3\nType Octile\nMAP\n@T..\n.G.O\nS..W\n",
             "map\nwidth 4\ntype octile\nheight 3\n@T..\n.G.O\nS..W\n",
             "Height map of the harbour\n# by me\n// in May\nheight 3\nwidth 4\n@T..\n.G.O\nS..W\n",
         }) {
        EXPECT_TRUE(decode_level(text, "x.txt") == decode_level(small_map, "x.map")) << text;
    }
}

TEST(GridMap, AFaultIsRefusedWithItsLineAndCause) {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    EXPECT_THAT(decoding_map(header + "...\n..\n"), is_refused_with("x.map: line 6", "short"));
    EXPECT_THAT(decoding_map(header + "....\n...\n"), is_refused_with("line 5", "long"));
    EXPECT_THAT(decoding_map(header + "...\n\n.é.\n"), is_refused_with("line 7, column 2", "\"é\""));
    EXPECT_THAT(decoding_map(header + "...\n"), is_refused_with("line 5", "after 1 of its 2 rows"));
    EXPECT_THAT(decoding_map(header + "...\n...\n...\n"), is_refused_with("line 7", "more rows"));
    EXPECT_THAT(decoding_map(header + "@@@\n@@@\n"), is_refused_with("no open ground"));
    EXPECT_THAT(decoding_map("height 2\nmap\n..\n..\n"), is_refused_with("line 3", "width"));
    EXPECT_THAT(decoding_map("height 2\nheight 3\n"), is_refused_with("line 2", "already"));
    for (const std::string side : {"0", "-4", "8193", "99999999999999999999", "tall", "2.5", ""}) {
        EXPECT_THAT(decoding_map("width 2\nheight " + side + "\nmap\n"), is_refused_with("line 2", "8192"));
    }
    EXPECT_THAT(decoding_map("width 5000\nheight 1\nmap\n", 2.0F), is_refused_with("10000 m", "8192"));
    for (const float cell_size : {0.0F, -1.0F, NAN, 1e9F}) {
        EXPECT_THAT(decoding_map(small_map, cell_size), is_refused_with("cell size"));
    }
}

TEST(GridMap, IsRefusedAtEveryTruncation) {
    for (std::size_t size = 0; size + 1 < small_map.size(); ++size) {
        EXPECT_THAT(decoding_map(small_map.substr(0, size)), is_refused_with("x.map")) << size;
    }
}

TEST(GridMap, BlocksBecomeBuildingsAndThinWallsStayLow) {
    const Level level =
        map_of({200, 20}, [](int x, int y) { return y == 0 || (x % 20 >= 5 && y >= 5 && y < 15); });
    EXPECT_EQ(test::height_at(level, {50, 0}), 3.0F);
    std::set<float> heights;
    for (int x = 5; x < 200; x += 20) {
        heights.insert(test::height_at(level, {x, 5}));
        EXPECT_EQ(test::height_at(level, {x, 5}), test::height_at(level, {x + 14, 14}));
    }
    EXPECT_GE(heights.size(), 5U);
    EXPECT_GE(*heights.begin(), 4.0F);
    EXPECT_LE(*heights.rbegin(), 13.0F);
}

TEST(GridMap, ThePlayerStartsInARoomOfTheLargestRegion) {
    // A corridor runs through the middle to a room; a sealed room lies nearer.
    const Level level = map_of({100, 41}, [](int x, int y) {
        const bool room = x >= 60 && x < 75 && y >= 13 && y < 28;
        const bool sealed_room = x >= 42 && x < 57 && y < 15;
        return y != 20 && !room && !sealed_room;
    });
    EXPECT_EQ(level.player_start, glm::vec2(67.5F, 20.5F));
    EXPECT_THAT(level.spawn_areas, testing::ElementsAre(Rectangle{{0, 13}, {100, 28}}));
}

TEST(GridMap, TheSamplesHaveTheirOpenCellsAndAStartInTheLargestRegion) {
    SKIP_WITHOUT_SAMPLES();
    const std::initializer_list<std::pair<std::string, int>> dots_in_file{
        {"8room_000", 206'642},      {"Berlin_0_256", 48'147},  {"Paris_1_512", 196'672},
        {"NewYork_0_1024", 792'676}, {"maze512-32-0", 253'840}, {"warehouse-20-40-10-2-2", 38'756}};
    for (const auto& [name, dots] : dots_in_file) {
        const Level level = load_level(test::sample_file("maps/" + name + ".map"));
        const Regions regions(level.cells, level.walls);
        EXPECT_EQ(std::ranges::count(level.walls, 0), dots) << name;
        EXPECT_EQ(regions.at(level.cell_at(level.player_start)), regions.largest()) << name;
        EXPECT_TRUE(name != "Berlin_0_256" || regions.size() == 31) << regions.size();
        EXPECT_TRUE(name != "maze512-32-0" || std::ranges::max(level.walls) * wall_height_step == 3);
    }
}

}  // namespace
}  // namespace shamble
