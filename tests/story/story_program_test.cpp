#include <future>
#include <nlohmann/json.hpp>

#include "game/prepared_run.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/story/small_story.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {
namespace {

class StoryProgram : public testing::Test {
protected:
    Outcome run(const std::vector<std::string>& arguments, const std::string& prefix = "") const {
        return run_program("shamble", arguments,
                           fmt::format("{0} XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ALSOFT_DRIVERS=null",
                                       prefix, folder.path().string()));
    }

    static nlohmann::json json_of(const Outcome& outcome) {
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }

    std::string written(const Plan& plan) const { return folder.write("story.json", encode_plan(plan)); }

    ScratchFolder folder;
};

TEST_F(StoryProgram, AUsersStoryIsWonFromAnObjectiveAndReplaysExactlyEvenOnceItIsChanged) {
    Plan plan = small_story();
    const std::string recording = folder / "run.json";
    const nlohmann::json played =
        json_of(run({"--mode", "story", "--level", written(plan), "--objective", "1", "--autoplay",
                     "--headless", "--ticks", "6000", "--record", recording, "--json"}));
    EXPECT_EQ(played["outcome"], "won");
    EXPECT_EQ(played["kills"], 3);
    EXPECT_EQ(played["objective"], nlohmann::json({{"index", 3}, {"count", 4}, {"text", "Leave"}}));
    EXPECT_EQ(json_of(run({"--replay", recording, "--headless", "--json"}))["state_hash"],
              played["state_hash"]);
    EXPECT_FALSE(std::filesystem::exists(folder / "shamble/checkpoints.json"));

    plan.story.waves[0].count = 4;
    written(plan);
    EXPECT_EQ(json_of(run({"--replay", recording, "--headless", "--json"}))["kills"], 3);
}

TEST_F(StoryProgram, AHordeThatItsWavesHaveNoRoomForIsCutWithAMessage) {
    Plan plan = small_story();
    plan.story.waves[0].horde = 1.0F;
    const Outcome outcome = run(
        {"--mode", "story", "--level", written(plan), "--zombies", "1000000", "--headless", "--ticks", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("cut from 1000000"));
}

TEST_F(StoryProgram, AHeadlessRunOfAStoryThatCannotBeWonStillEnds) {
    Plan plan = small_story();
    plan.story.supplies.clear();
    const nlohmann::json result =
        json_of(run({"--mode", "story", "--level", written(plan), "--autoplay", "--headless", "--json"},
                    "LP_NUM_THREADS=0"));
    EXPECT_EQ(result["outcome"], "playing");
    EXPECT_EQ(result["objective"]["index"], 0);
}

TEST_F(StoryProgram, WhatCannotBePlayedIsRefusedWithItsPlaceAndCause) {
    const auto expect_refusal = [this](std::vector<std::string> arguments, const std::string& cause) {
        arguments.insert(arguments.end(), {"--mode", "story", "--headless", "--ticks", "1"});
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    };
    Plan broken = small_story();
    broken.story.goals[1].target = "bob";
    expect_refusal({"--level", written(broken)},
                   "story.json: objectives[1]: no character has the id \"bob\"");
    expect_refusal({"--level", "yard"}, "no objectives");
    expect_refusal({"--level", written(small_story()), "--objective", "4"}, "from 0 to 3");
    expect_refusal({"--continue"}, "no story has a checkpoint");
}

TEST_F(StoryProgram, AfterADeathItStartsAgainAtTheCheckpointAndAfterAWinAtTheBeginning) {
    const game::Options options{.mode = &modes::story, .level = written(small_story())};

    FakeRun fatal = story_run(small_story());
    let_bot_play(fatal, 6000, [](const rules::World& world) { return world.story_state.goal == 2; });
    fatal.run(6000);
    ASSERT_EQ(fatal.world().outcome, rules::RunOutcome::lost);
    const game::PreparedRun again = game::repeated(game::first_run(options), fatal.world());
    EXPECT_EQ(again.setup.start.goal, 2);

    FakeRun second = story_run(small_story(), again.setup.start);
    let_bot_play(second, 6000);
    ASSERT_EQ(second.world().outcome, rules::RunOutcome::won);
    EXPECT_TRUE(game::repeated(again, second.world()).setup.start == rules::Checkpoint{});
}

TEST_F(StoryProgram, APersonReachesACheckpointQuitsAndContinuesFromTheMenu) {
    Plan plan = small_story();
    plan.player_start = {9.5F, 5.0F};
    plan.story.doors[0].key.clear();
    const std::string level = written(plan);
    const auto play = [&](const std::vector<std::string>& mode, const std::string& keys) {
        std::vector<std::string> arguments{"--level", level,     "--quality", "low",
                                           "--size",  "320x200", "--json"};
        arguments.insert(arguments.end(), mode.begin(), mode.end());
        std::future<Outcome> game;  // before the screen, whose end also ends a game that a failed test left
        VirtualScreen screen;
        game = std::async(std::launch::async,
                          [this, arguments, display = screen.variable()] { return run(arguments, display); });
        screen.find_window();
        screen.await_frames(3);
        screen.xdotool(keys);
        screen.await_frames(4);
        screen.close_window();
        return json_of(game.get());
    };
    EXPECT_EQ(play({"--mode", "story"}, "key e")["objective"]["text"], "Find Ann");
    EXPECT_EQ(play({}, "key Return")["objective"]["text"], "Find Ann");
    EXPECT_EQ(json_of(run({"--continue", "--headless", "--ticks", "1", "--json"}))["objective"]["index"], 1);
}

}  // namespace
}  // namespace shamble::test
