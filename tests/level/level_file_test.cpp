#include "level/level_file.hpp"

#include "content/image.hpp"
#include "content/regions.hpp"
#include "tests/level/level_picture.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::is_refused_with;

TEST(LevelFile, TheContentTellsTheFormatWhateverTheName) {
    Image plan(2, 1);
    plan.at(0, 0).a = 255;
    const test::ScratchFolder folder;
    for (const std::string& bytes :
         {std::string(R"({"format": "shamble-level", "version": 1, "rows": ["#."]})"),
          std::string("type octile\nheight 1\nwidth 2\nmap\n@.\n"), encode_png(plan)}) {
        for (const char* name : {"a.json", "a.MAP", "a.png", "no extension"}) {
            EXPECT_EQ(test::picture_of(load_level(folder.write(name, bytes))), "#. ") << name;
        }
    }
}

TEST(LevelFile, WhatIsNoLevelIsRefusedByName) {
    const test::ScratchFolder folder;
    EXPECT_THAT([&] { load_level(folder.write("a.glb", "glTF")); }, is_refused_with("a.glb: not a level"));
    EXPECT_THAT([&] { load_level(folder.write("a.png", "\xFF\xD8\xFF\xE0")); }, is_refused_with("JPEG"));
    EXPECT_THAT([&] { load_level(folder / "town.json"); }, is_refused_with("town.json", "No such file"));
    EXPECT_THAT([] { load_level("atlantis"); }, is_refused_with("atlantis", "town"));
}

TEST(LevelFile, EveryShippedLevelLoadsByName) {
    ASSERT_THAT(shipped_level_names(), testing::Contains("town"));
    for (const std::string& name : shipped_level_names()) {
        EXPECT_FALSE(load_level(name).spawn_areas.empty()) << name;
    }
}

TEST(LevelFile, TheTownIsOneRegionWithRoomForItsHorde) {
    const Level town = load_level("Town");
    const Regions regions(town.cells, town.walls);
    ASSERT_EQ(regions.size(), 1U);
    constexpr float zombies_a_square_metre = 2.0F;
    EXPECT_GE(zombies_a_square_metre * regions[0].cell_count * town.cell_size * town.cell_size, 150'000);
    EXPECT_EQ(town.player_start, town.size() / 2.0F);
}

}  // namespace
}  // namespace shamble
