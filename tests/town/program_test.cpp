#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "content/image.hpp"
#include "core/file.hpp"
#include "game/modes/modes.hpp"
#include "level/level_file.hpp"
#include "tests/desktop/desktop.hpp"
#include "tests/town/map.hpp"

namespace shamble::test {
namespace {

class TownProgram : public testing::Test {
protected:
    static nlohmann::json play(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--headless", "--json", "--quality", "low", "--size", "320x180"});
        const Outcome outcome = run_program("shamble", arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }

    ScratchFolder folder;
    std::string town = folder.write("my town.osm.pbf", small_town().pbf());
};

TEST_F(TownProgram, EachModePlaysOnItAndReplaysWithoutTheFile) {
    const std::string recording = folder / "run.json";
    for (const char* mode : {"siege", "horde", "sandbox"}) {
        const std::string copy = folder.write("copy.osm", small_town().xml());
        const nlohmann::json run = play({"--mode", mode, "--level", copy, "--zombies", "400", "--autoplay",
                                         "--ticks", "300", "--record", recording});
        EXPECT_GT(run["alive"], 0) << mode;
        std::filesystem::remove(copy);
        const nlohmann::json replay = play({"--replay", recording});
        EXPECT_EQ(replay["state_hash"], run["state_hash"]) << mode;
        EXPECT_EQ(replay["credit"], "© OpenStreetMap contributors");
    }
}

TEST_F(TownProgram, TheHordeIsSeenFromTheSiegesStart) {
    const nlohmann::json run = play({"--mode", "siege", "--level", town, "--zombies", "10000", "--ticks",
                                     "10", "--screenshot", folder / "a.png"});
    EXPECT_GT(run["seen"], 200);
}

TEST_F(TownProgram, APictureCarriesTheCreditEvenWithoutTheHud) {
    const nlohmann::json run = play({"--mode", "sandbox", "--level", town, "--centre", "60.17, 24.94",
                                     "--side", "200", "--zombies", "5", "--civilians", "3000", "--ticks", "5",
                                     "--no-hud", "--hour", "0", "--screenshot", folder / "a.png"});
    EXPECT_EQ(run["street"], "Pääkatu");
    EXPECT_NEAR(run["player"][0].get<double>(), 100.0, 5.0);
    EXPECT_NEAR(run["civilians"].get<int>(), 3000, 30);
    const Image picture = load_image(folder / "a.png");
    const auto white_in = [&picture](int first_column) {
        int count = 0;
        for (int index = 0; index < 150 * 14; ++index) {
            count += picture.at(first_column + index % 150, 166 + index / 150).b > 150 ? 1 : 0;
        }
        return count;
    };
    EXPECT_GT(white_in(170), 100);
    EXPECT_EQ(white_in(0), 0);
}

TEST_F(TownProgram, TheHordeCrossesARiverOnlyByItsBridge) {
    const std::string start = folder.write("start.csv", "id,x,y\n0,330,260\n");
    const Outcome outcome =
        run_program("shamble-sim", {town, "--centre", "60.17,24.94", "--side", "400", "--agents", start,
                                    "--goal", "270,260", "--speed", "4", "--ticks", "3000", "--exit-radius",
                                    "1", "--dump", folder / "path.csv", "--dump-every", "10"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    std::istringstream rows(read_file(folder / "path.csv", mebibyte));
    glm::vec2 place(0.0F);
    for (std::string row; std::getline(rows, row);) {
        if (std::sscanf(row.c_str(), "%*d,%*d,%f,%f", &place.x, &place.y) == 2 &&
            std::abs(place.x - 299.0F) < 4.0F) {
            EXPECT_NEAR(place.y, 200.0F, 5.0F);
        }
    }
    EXPECT_LT(glm::distance(place, {270, 260}), 3.0F);
}

TEST_F(TownProgram, BadCropsAreRefused) {
    for (const auto& [arguments, cause] : std::map<std::vector<std::string>, std::string>{
             {{"--level", town, "--centre", "60,17,24,94"}, "LAT,LON"},
             {{"--level", town, "--centre", "91,0"}, "LAT,LON"},
             {{"--level", town, "--side", "9000"}, "8192"},
             {{"--side", "500"}, "--level"},
             {{"--level", "yard", "--side", "500"}, "OpenStreetMap"},
             {{"--level", town, "--centre", "-33.9,-70.6"}, "no buildings"}}) {
        std::vector<std::string> all = arguments;
        all.emplace_back("--headless");
        const Outcome outcome = run_program("shamble", all);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    }
}

TEST(TownCrowd, CiviliansStartWhereTheBuildingsAre) {
    Map map;
    for (int house = 0; house < 16; ++house) {
        const glm::dvec2 corner(glm::ivec2(100 + 25 * (house % 4), 100 + 25 * (house / 4)));
        map.box(corner, corner + 15.0);
    }
    const ScratchFolder folder;
    const Level level =
        build_level(load_plan(folder.write("a.osm", map.xml()), {.crop = map.crop(600)}).plan);
    const auto civilians_within = [&level](std::uint32_t count, const Rectangle& area) {
        std::uint32_t within = 0;
        for (const sim::Spawn& spawn :
             modes::sandbox.crowd(level, {.mode = &modes::sandbox, .civilians = count}).definition.horde) {
            within += area.encloses(spawn.area) ? spawn.count : 0;
        }
        return within;
    };
    EXPECT_EQ(civilians_within(5000, grown({{400, 400}, {490, 490}}, 35.0F)), 5000U);
    EXPECT_EQ(civilians_within(600'000, {{0, 0}, {600, 600}}), 600'000U) << "they spill out if they must";
}

class TownMenu : public Desktop {
protected:
    void SetUp() override {
        open({"--level", yard, "--zombies", "20", "--size", "640x360", "--json"});
        screen.await_frames(3);
    }

    void press(const std::string& keys, int times = 1) {
        for (int time = 0; time < times; ++time) {
            screen.xdotool(keys);
            screen.await_frames(4);
        }
    }

    void expect_a_run_in_town() {
        screen.await_frames(60);
        press("key Down", 3);  // to the escape run
        press("key Return");
        screen.close_window();
        const Outcome outcome = program.get();
        const nlohmann::json run = nlohmann::json::parse(outcome.output);
        EXPECT_EQ(run.value("street", ""), "Pääkatu") << outcome.errors;
        EXPECT_LE(run["alive"], 20) << "it is no longer the menu's backdrop";
    }

    std::string town = folder.write("town.geojson", small_town().geojson());
};

TEST_F(TownMenu, OpensAFileInWhichTheRunsThenAre) {
    press("key Up", 7);  // back past Quit, Settings, Best scores, Replays, Level editor and Close
    press("key Return");
    press("type --delay 0 " + town);
    press("key Return");
    expect_a_run_in_town();
}

TEST_F(TownMenu, OpensAFileThatIsDroppedOnIt) {
    screen.drop_file(town);
    expect_a_run_in_town();
}

}  // namespace
}  // namespace shamble::test
