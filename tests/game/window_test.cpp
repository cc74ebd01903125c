#include <gtest/gtest.h>

#include <future>
#include <nlohmann/json.hpp>

#include "content/image.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {
namespace {

class GameWindow : public testing::Test {
protected:
    void open(std::vector<std::string> arguments) {
        const auto level = folder.write(
            "yard.json",
            R"({"format": "shamble-level", "version": 1, "size": [80, 80], "player_start": [40, 40],
                              "lights": [{"position": [40, 40, 4]}]})");
        arguments.insert(arguments.end(),
                         {"--level", level, "--quality", "low", "--size", "320x200", "--json"});
        const std::string prefix =
            fmt::format("{0} XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ALSOFT_DRIVERS=null",
                        screen.variable(), folder.path().string());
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

}  // namespace
}  // namespace shamble::test
