#include <gtest/gtest.h>

#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "content/image.hpp"
#include "game/store/replay_folder.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {
namespace {

class GameWindow : public testing::Test {
protected:
    void open(std::vector<std::string> arguments, const std::string& wrapper = "") {
        const auto level = folder.write(
            "yard.json",
            R"({"format": "shamble-level", "version": 1, "size": [80, 80], "player_start": [40, 40],
                              "lights": [{"position": [40, 40, 4]}]})");
        arguments.insert(arguments.end(),
                         {"--level", level, "--quality", "low", "--size", "320x200", "--json"});
        const std::string prefix =
            fmt::format("{0} XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ALSOFT_DRIVERS=null {2}",
                        screen.variable(), folder.path().string(), wrapper);
        game = std::async(std::launch::async, [=] { return run_program("shamble", arguments, prefix); });
        screen.find_window();
        screen.await_frames(3);
    }

    void press(const std::string& keys) {
        screen.xdotool(keys);
        screen.await_frames(3);
    }

    nlohmann::json close() {
        screen.close_window();
        const Outcome outcome = game.get();
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }

    ScratchFolder folder;
    std::future<Outcome> game;  ///< before the screen, whose end also ends a game that a failed test left
    VirtualScreen screen;
};

TEST_F(GameWindow, OpensTakesKeysResizesAndCloses) {
    open({"--mode", "sandbox", "--zombies", "20", "--screenshot", folder / "last.png"});
    press("keydown w");
    press("keyup w windowsize %w 400 240");
    const nlohmann::json result = close();

    EXPECT_NEAR(result["player"][0].get<double>(), 40.0, 0.5);
    EXPECT_GT(result["player"][1].get<double>(), 40.05) << "W goes north at the start";
    const Image picture = load_image(folder / "last.png");
    EXPECT_EQ(picture.width, 400);
    EXPECT_EQ(picture.height, 240);
}

TEST_F(GameWindow, TheMenuStartsARunThatSurvivesMinimisingAndReplaysExactly) {
    folder.write("shamble/scores.json", "cut off {");
    open({"--zombies", "20", "--record", folder / "run.json"});
    for (int item = 0; item < 3; ++item) {
        press("key Down");  // past the siege, its difficulty and its horde
    }
    press("key Return");
    press("keydown w mousemove_relative 1 0 click 1");
    screen.minimise_window();
    const nlohmann::json result = close();

    EXPECT_GT(result["player"][1].get<double>(), 40.0);
    EXPECT_TRUE(std::filesystem::exists(folder / "shamble/scores.json.damaged"));
    const Outcome replayed =
        run_program("shamble", {"--replay", folder / "run.json", "--headless", "--json"});
    ASSERT_EQ(replayed.status, 0) << replayed.errors;
    EXPECT_EQ(nlohmann::json::parse(replayed.output)["state_hash"], result["state_hash"]);
}

TEST_F(GameWindow, ARunThatIsKilledIsInTheMenuBesideBadFilesAndCanBeWatchedAndPhotographed) {
    const auto replays = folder / "shamble/replays";
    open({"--mode", "horde", "--zombies", "20"},
         fmt::format(R"(sh -c 'echo $$ >"$0"; exec "$@"' '{}')", (folder / "id").string()));
    press("keydown w");
    press("keyup w");
    run_file("sh", {"-c", R"(kill $(cat "$0") )", folder / "id"}, "");
    EXPECT_EQ(game.get().status, 128 + SIGTERM);
    ASSERT_EQ(store::list_replays(replays).size(), 1U);
    const Outcome replayed = run_program(
        "shamble", {"--replay", store::list_replays(replays)[0].file.string(), "--headless", "--json"});
    ASSERT_EQ(replayed.status, 0) << replayed.errors;

    folder.write("shamble/replays/run0002_2027-01-01_00-00_horde_9s_won.json", "cut off {");
    folder.write("shamble/replays/run0003_2027-01-01_00-00_raid_9s_won.json",
                 R"({"format": "shamble-recording", "version": 99})");
    open({"--zombies", "20"});
    for (const char* key : {"Up", "Up", "Up", "Up", "Return", "Return", "Down", "Return", "Down"}) {
        press(fmt::format("key {}", key));
    }
    // A replay that has run out is a still picture.
    screen.xdotool("key Return");
    const auto photos = folder / "shamble/photos";
    await("a photo", [&] {
        screen.xdotool("key p");
        return exists(photos);
    });
    screen.close_window();
    const Outcome outcome = game.get();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors,
                testing::AllOf(testing::HasSubstr("newer Shamble"), testing::HasSubstr("horde_9s_won.json")));
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["seed"], nlohmann::json::parse(replayed.output)["seed"]);
    EXPECT_EQ(load_image(std::filesystem::directory_iterator(photos)->path()).width, 320);
    EXPECT_EQ(store::list_replays(replays).size(), 3U);
}

}  // namespace
}  // namespace shamble::test
