#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "content/image.hpp"
#include "core/file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

using Flags = std::vector<std::string>;
using testing::HasSubstr;

class GameProgram : public testing::Test {
protected:
    /// Blocks of 8 m between streets of 8 m.
    std::string street_map() const {
        std::string map = "type octile\nheight 72\nwidth 72\nmap\n";
        for (int row = 0; row < 72; ++row) {
            for (int column = 0; column < 72; ++column) {
                map += row / 8 % 2 == 1 && column / 8 % 2 == 1 ? '@' : '.';
            }
            map += '\n';
        }
        return folder.write("streets.map", map);
    }

    static nlohmann::json play(Flags arguments) {
        arguments.insert(arguments.end(), {"--headless", "--json"});
        const Outcome outcome = run_program("shamble", arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }

    /// Bakes a model, and checks that it fills a map's streets in a picture from the air.
    void expect_streets_full_of(const std::string& model, const std::string& map, int count) const {
        const Outcome baked =
            run_program("shamble-bake", {model, "-o", folder / "own.imp", "--height", "0.9", "--theta", "4",
                                         "--phi", "2", "--cell", "16", "--frames", "1"});
        ASSERT_EQ(baked.status, 0) << baked.errors;
        const nlohmann::json result =
            play({"--mode", "sandbox", "--level", map, "--character", folder / "own.imp", "--zombies",
                  std::to_string(count), "--camera", "aerial", "--ticks", "10", "--size", "320x180",
                  "--quality", "low", "--screenshot", folder / "streets.png"});
        EXPECT_EQ(result["alive"], count);
        EXPECT_GT(result["drawn"]["splat"].get<int>(), count / 2);
        EXPECT_GT(result["seen"].get<int>(), 10);
        EXPECT_LE(result["seen"].get<int>(), count);
        EXPECT_EQ(result["frames"], 0);
        EXPECT_EQ(load_image(folder / "streets.png").width, 320);
    }

    ScratchFolder folder;
};

TEST_F(GameProgram, TheHourChangesThePictureAndNotTheRun) {
    const auto at = [&, map = street_map()](const char* hour) {
        const nlohmann::json result =
            play({"--mode", "sandbox", "--level", map, "--zombies", "50", "--ticks", "5", "--size", "64x36",
                  "--quality", "low", "--hour", hour, "--screenshot", folder / "hour.png"});
        return std::pair(result["state_hash"], load_image(folder / "hour.png").pixels);
    };
    const auto evening = at("18.5");
    const auto midnight = at("24");
    EXPECT_EQ(at("18:30"), evening);
    EXPECT_EQ(midnight.first, evening.first);
    EXPECT_NE(midnight.second, evening.second);
    for (const char* const bad : {"25", "-1", "nan", "noon", "18:60", "18:3", "24:01", "-0:30", "6,5"}) {
        const Outcome outcome = run_program("shamble", {"--headless", "--hour", bad});
        EXPECT_EQ(outcome.status, 2) << bad;
        EXPECT_THAT(outcome.errors, HasSubstr("from 0 to 24")) << bad;
    }
}

TEST_F(GameProgram, AHeadlessSandboxReportsItsRunAndRepeatsIt) {
    const auto run = [map = street_map()](const char* seed) {
        return play(
            {"--mode", "sandbox", "--level", map, "--zombies", "333", "--ticks", "20", "--seed", seed});
    };
    const nlohmann::json result = run("1");
    EXPECT_EQ(result["ticks"], 20);
    EXPECT_EQ(result["outcome"], "playing");
    EXPECT_EQ(result["alive"], 333);
    EXPECT_EQ(result["kills"], 0);
    EXPECT_EQ(result["health"], 100);
    EXPECT_FALSE(result["renderer"].get<std::string>().empty());
    EXPECT_FALSE(result["passes"].empty());
    EXPECT_GT(result["gpu_bytes"], 333 * 32);
    EXPECT_FALSE(result.contains("drawn"));
    EXPECT_EQ(run("1")["state_hash"], result["state_hash"]);
    EXPECT_NE(run("2")["state_hash"], result["state_hash"]);
}

TEST_F(GameProgram, ARunEndsTheSameWhetherOrNotItsClutterIsDrawn) {
    Flags flags{"--mode", "sandbox", "--level", "town", "--zombies", "500", "--autoplay", "--ticks", "60"};
    const nlohmann::json unseen = play(flags);
    flags.insert(flags.end(), {"--quality", "low", "--size", "160x90", "--screenshot", folder / "town.png"});
    EXPECT_EQ(play(flags)["state_hash"], unseen["state_hash"]);
}

TEST_F(GameProgram, AUsersCharacterFillsTheStreets) {
    expect_streets_full_of(source_file("assets/models/brute.glb"), street_map(), 2000);
}

TEST_F(GameProgram, FoxesFillTheStreetsOfParis) {
    SKIP_WITHOUT_SAMPLES();
    expect_streets_full_of(sample_file("models/Fox/Fox.glb"), sample_file("maps/Paris_1_512.map"), 5000);
}

TEST_F(GameProgram, TheBotsFightReplaysExactlyAndAChangedRecordingSaysSo) {
    const std::string file = folder / "run.json";
    const nlohmann::json played = play(
        {"--level", street_map(), "--autoplay", "--zombies", "100", "--ticks", "1500", "--record", file});
    EXPECT_GT(played["kills"], 0);
    const nlohmann::json replayed = play({"--replay", file, "--quality", "low", "--camera", "first", "--size",
                                          "160x90", "--screenshot", folder / "last.png"});
    for (const char* field : {"ticks", "kills", "health", "state_hash"}) {
        EXPECT_EQ(replayed[field], played[field]);
    }

    nlohmann::json changed = nlohmann::json::parse(read_file(file, mebibyte));
    changed["checks"][0] = "0";
    const Outcome astray =
        run_program("shamble", {"--replay", folder.write("changed.json", changed.dump()), "--headless"});
    EXPECT_EQ(astray.status, 2);
    EXPECT_THAT(astray.errors, HasSubstr("other rules"));
}

TEST_F(GameProgram, ARecordingOfTheFirstReleaseStillReplaysToTheStateThatItEndedIn) {
    const nlohmann::json result = play({"--replay", source_file("tests/game/released/horde_run.json")});
    EXPECT_EQ(result["ticks"], 1500);
    EXPECT_EQ(result["state_hash"], "037aae3bbb927f2a");
}

TEST_F(GameProgram, APlayerWhoStandsStillIsKilledAndThatEndsAHeadlessRun) {
    const nlohmann::json result = play({"--level", street_map(), "--zombies", "100", "--difficulty", "hard"});
    EXPECT_EQ(result["outcome"], "lost");
    EXPECT_EQ(result["health"], 0);
    EXPECT_EQ(result["wave"], 1);
}

TEST_F(GameProgram, SeveralCharactersShareAKind) {
    Flags flags{"--mode",    "sandbox", "--level",      street_map(),
                "--zombies", "1500",    "--camera",     "aerial",
                "--ticks",   "1",       "--size",       "320x180",
                "--quality", "low",     "--screenshot", folder / "streets.png"};
    const std::string spike =
        folder.write("spike.obj", "v 1 0 0\nv -1 0 1\nv -1 0 -1\nv 0 2 0\nf 1 4 2\nf 2 4 3\nf 3 4 1\n");
    for (const int channel : {0, 2}) {
        glm::u8vec4 colour(0, 0, 0, 255);
        colour[channel] = 255;
        const std::string character = folder / fmt::format("{}.imp", channel);
        ASSERT_EQ(run_program("shamble-bake", {spike, "-o", character, "--cell", "16", "--texture",
                                               folder.write("paint.png", encode_png(Image(1, 1, colour)))})
                      .status,
                  0);
        flags.insert(flags.end(), {"--character", "walker=" + character});
    }
    play(flags);
    const Image picture = load_image(folder / "streets.png");
    for (const int channel : {0, 2}) {
        const auto is_painted = [channel](glm::u8vec4 pixel) {
            return pixel[channel] > 20 + 2 * std::max(pixel.g, pixel[2 - channel]);
        };
        EXPECT_GT(std::ranges::count_if(picture.pixels, is_painted), 200) << channel;
    }

    Flags too_many{"--headless", "--mode", "sandbox", "--ticks", "1"};
    too_many.insert(too_many.end(), 16, "--character=brute=bear.imp");
    EXPECT_THAT(run_program("shamble", too_many).errors, HasSubstr("16 characters; the limit is 15"));
}

TEST_F(GameProgram, BadInputGetsOneMessageAndStatusTwo) {
    const std::vector<std::pair<Flags, std::string>> cases{
        {{"--zombies", "-5"}, "--zombies"},
        {{"--zombies", "1e30"}, "--zombies"},
        {{"--zombies", "1.5"}, "whole number"},
        {{"--zombies", "1000000", "--level", street_map()}, "at most"},
        {{"--size", "0x100"}, "--size"},
        {{"--size", "640"}, "--size"},
        {{"--size", "99999x99999"}, "--size"},
        {{"--cell-size", "nan"}, "--cell-size"},
        {{"--eye", "1,2", "--look-at", "0,0,0"}, "X,Y,Z"},
        {{"--eye", "1,2,3"}, "--look-at"},
        {{"--quality", "best"}, "auto|low|medium|high"},
        {{"--level", folder / "missing.map"}, "missing.map"},
        {{"--level", folder.write("empty.json", "")}, "empty.json"},
        {{"--character", folder.write("cut.imp", "SHA")}, "cut.imp"},
        {{"--character", "ghoul=a.imp"}, "walker, runner or brute"},
        {{"--screenshot", folder / "no/such/folder.png"}, "folder.png"},
        {{"--replay", folder.write("cut.json", "{\"format\": ")}, "cut.json"},
        {{"--edit"}, "needs a level"},
    };
    for (auto [arguments, cause] : cases) {
        arguments.insert(arguments.end(),
                         {"--mode", "sandbox", "--headless", "--ticks", "1000000", "--json"});
        const Outcome outcome = run_program("shamble", arguments);
        EXPECT_EQ(outcome.status, 2) << arguments[0];
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(outcome.output, "");
    }
}

TEST_F(GameProgram, AHeadlessSandboxNeedsAnEnd) {
    const Outcome outcome = run_program("shamble", {"--mode", "sandbox", "--headless"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("--ticks"));
}

TEST_F(GameProgram, WithoutOpenGlOrADisplayTheStatusIsThree) {
    test::need_posix("way to hide its driver or its display");
    const Flags headless{"--mode", "sandbox", "--headless", "--ticks", "1"};
    EXPECT_EQ(run_program("shamble", headless, "__EGL_VENDOR_LIBRARY_FILENAMES=/nowhere").status, 3);
    EXPECT_EQ(run_program("shamble", {"--mode", "sandbox"}).status, 3);
}

TEST_F(GameProgram, NoOutputReplacesAnInput) {
    const std::string level = folder.write("level.json", R"({"format": "shamble-level", "version": 2,
        "size": [12, 8], "props": [{"model": "prop.imp", "position": [2, 2]}]})");
    const std::string walker = read_file(source_file("tests/released/rules_1/walker.imp"), 16 * mebibyte);
    const std::string prop = folder.write("prop.imp", walker);
    const std::string character = folder.write("own.imp", walker);
    const std::string run =
        folder.write("run.json", read_file(source_file("tests/game/released/horde_run.json"), mebibyte));
    const std::vector<std::pair<Flags, std::string>> readings{
        {{"--level", level}, level}, {{"--level", level}, prop}, {{"--character", character}, character},
        {{"--replay", run}, run},    {{"--edit", level}, level}, {{"--edit", level}, prop}};
    for (const auto& [reading, input] : readings) {
        const std::string before = read_file(input, 16 * mebibyte);
        for (const std::string flag : {"--screenshot", "--trace", "--record"}) {
            const Outcome outcome =
                run_program("shamble", {reading[0], reading[1], flag, input, "--headless", "--ticks", "1"});
            EXPECT_EQ(outcome.status, 2) << reading[0] << flag;
            EXPECT_THAT(outcome.errors,
                        HasSubstr(reading[0] == "--edit" && flag == "--record" ? "can't go with"
                                                                               : "would replace the input"));
            EXPECT_TRUE(read_file(input, 16 * mebibyte) == before);
        }
    }
}

TEST_F(GameProgram, AReplayThatEndsOnAnotherStateSaysSo) {
    const std::string file = folder / "run.json";
    const nlohmann::json played = play(
        {"--mode", "sandbox", "--level", street_map(), "--zombies", "50", "--ticks", "9", "--record", file});
    const nlohmann::json whole = nlohmann::json::parse(read_file(file, mebibyte));
    EXPECT_EQ(whole["end"]["state_hash"], played["state_hash"]);
    for (const auto& [patch, cause] : {std::pair{R"({"controls": ["9 127 0 0 0"]})", "not the one recorded"},
                                       {R"({"end": {"state_hash": "1"}})", "not the one recorded"},
                                       {R"({"built_level": {"walls": "00"}})", "built_level.walls"},
                                       {R"({"zombies": 1000000})", "don't fit"}}) {
        nlohmann::json changed = whole;
        changed.merge_patch(nlohmann::json::parse(patch));
        const Outcome outcome =
            run_program("shamble", {"--replay", folder.write("changed.json", changed.dump()), "--headless"});
        EXPECT_EQ(outcome.status, 2) << patch;
        EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("changed.json: "), HasSubstr(cause)));
    }
}

TEST_F(GameProgram, ARecordingOutlivesItsLevelsFile) {
    const std::string map = street_map();
    const nlohmann::json played =
        play({"--level", map, "--zombies", "50", "--ticks", "9", "--record", folder / "run.json"});
    std::filesystem::remove(map);
    EXPECT_EQ(play({"--replay", folder / "run.json"})["state_hash"], played["state_hash"]);
}

TEST_F(GameProgram, AHordeRunThatIsTooLargeForItsLevelIsCutWithAMessage) {
    const Outcome outcome = run_program("shamble", {"--mode", "horde", "--level", street_map(), "--zombies",
                                                    "1000000", "--headless", "--ticks", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("cut from 1000000"));
}

TEST_F(GameProgram, ARecordingAndATraceSurviveASignal) {
    // The first line of progress shows that the run is under way.
    const std::string stop =
        fmt::format(R"(cd '{}'; sh -c '"$@" 2>log & until grep -qs Playing log; do sleep 0.1;
                                            kill -0 $! || exit; done; kill $!; wait $!' sh)",
                    folder.path().string());
    const Outcome stopped =
        run_program("shamble",
                    {"--mode", "sandbox", "--level", street_map(), "--zombies", "5", "--headless", "--ticks",
                     "2000000", "--record", "run.json", "--trace", "trace.json"},
                    stop);
    EXPECT_EQ(stopped.status, 128 + SIGTERM);
    EXPECT_GT(play({"--replay", folder / "run.json"})["ticks"], 0);
    EXPECT_GT(nlohmann::json::parse(read_file(folder / "trace.json", 256 * mebibyte))["traceEvents"].size(),
              3U);
}

TEST_F(GameProgram, TheEditorsCheckAndTheGameAgreeOnAPlayerWhomNoHordeCanReach) {
    const auto walled_in = [&](const char* openings, int height = 3) -> std::string {
        return folder.write("level.json",
                            fmt::format(R"({{"format": "shamble-level", "version": 2, "size": [60, 60],
            "player_start": [30, 40], "spawn_areas": [{{"box": [[0, 0], [60, 10]]}}], "openings": [{}],
            "walls": [{{"line": [[0, 30], [60, 30]], "height": {}}}]}})",
                                        openings, height));
    };
    const std::string level = walled_in("");
    const nlohmann::json report = play({"--edit", level});
    EXPECT_EQ(report["playable"], false);
    EXPECT_THAT(report["problems"].dump(), HasSubstr("no spawn area leads to the player"));
    for (const char* mode : {"horde", "sandbox"}) {
        for (const char* zombies : {"5", "500"}) {
            const Outcome outcome = run_program("shamble", {"--mode", mode, "--level", level, "--zombies",
                                                            zombies, "--headless", "--ticks", "1"});
            EXPECT_EQ(outcome.status, 2) << mode << zombies;
            EXPECT_THAT(outcome.errors, HasSubstr("no spawn area leads to the player"));
        }
    }
    walled_in(R"({"box": [[28, 28], [32, 32]]})");
    EXPECT_TRUE(play({"--edit", level})["problems"].empty());
    EXPECT_EQ(play({"--level", level, "--zombies", "500", "--ticks", "1"})["ticks"], 1);

    walled_in("", 1);
    EXPECT_TRUE(play({"--edit", level})["problems"].empty()) << "a low wall is climbed";
    EXPECT_EQ(play({"--mode", "sandbox", "--level", level, "--zombies", "50", "--ticks", "1"})["alive"], 50);
}

TEST_F(GameProgram, AHordeGetsToAPlayerBehindALowWallAndAShutDoor) {
    const std::string level = folder.write("door.json", R"({"format": "shamble-level", "version": 2,
        "size": [160, 160], "cell_size": 0.5, "player_start": [80, 80], "rescue": [80, 83],
        "doors": [{"id": "d", "position": [80, 68], "heading": 90}],
        "walls": [{"line": [[68, 68], [92, 68], [92, 92], [68, 92], [68, 68]], "thickness": 0.5, "height": 1}]})");
    const nlohmann::json result = play({"--mode", "horde", "--level", level, "--difficulty", "hard",
                                        "--zombies", "2000", "--ticks", "4000"});
    EXPECT_EQ(result["outcome"], "lost");
    EXPECT_GT(result["alive"], 0);
}

}  // namespace
}  // namespace shamble::test
