// The files in rules_1/ were stored by commit 192e600, and every later release must open them whole.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "content/character_file.hpp"
#include "core/file.hpp"
#include "game/store/profile.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::test {
namespace {

Path released_file(std::string_view name) {
    return source_file("tests/released/rules_1/" + std::string(name));
}

nlohmann::json released_json(std::string_view name) {
    return nlohmann::json::parse(read_file(released_file(name), mebibyte));
}

nlohmann::json run_headless(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--headless", "--json"});
    const Outcome outcome = run_program("shamble", arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return nlohmann::json::parse(outcome.output);
}

void expect_recorded_end(const std::string& recording) {
    const nlohmann::json expected = released_json("expected.json").at(recording);
    const nlohmann::json result = run_headless({"--replay", released_file(recording)});
    ASSERT_TRUE(expected.contains("state_hash"));
    for (const auto& [field, value] : expected.items()) {
        EXPECT_EQ(result.at(field), value) << field;
    }
}

TEST(Released, AHordeRunReplaysToItsEnd) {
    expect_recorded_end("horde_run.json");
}

TEST(Released, AStoryRunReplaysToItsEnd) {
    expect_recorded_end("story_run.json");
}

TEST(Released, ASandboxRunReplaysToItsEnd) {
    expect_recorded_end("sandbox_run.json");
}

// The release took its apostrophe for a control character, and hashed the level so.
TEST(Released, ARunOnALevelInWindows1252ReplaysToItsEnd) {
    const nlohmann::json result = run_headless(
        {"--replay", released_file("windows_1252_run.json"), "--level", released_file("windows_1252.json")});
    EXPECT_EQ(result["state_hash"], "c4dd78eb687343fc");
    EXPECT_EQ(result["objective"]["text"], "Don\u2019t stop");
}

TEST(Released, ARunOnALevelThatIsNotItsOwnIsRefused) {
    const Outcome outcome = run_program(
        "shamble", {"--replay", released_file("sandbox_run.json"), "--level", "yard", "--headless"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("not as it was"));
}

TEST(Released, NewRunsStepFarZombiesLessOftenAndSaySoInTheirRecordings) {
    const ScratchFolder folder;
    const std::string level = folder.write("long.json", R"({"format": "shamble-level", "version": 1,
        "size": [200, 20], "player_start": [10, 10], "spawn_areas": [{"box": [[150, 0], [200, 20]]}]})");
    const nlohmann::json played = run_headless({"--mode", "sandbox", "--level", level, "--zombies", "100",
                                                "--ticks", "30", "--record", folder / "new.json"});
    EXPECT_EQ(run_headless({"--replay", folder / "new.json"})["state_hash"], played["state_hash"]);

    nlohmann::json recording = nlohmann::json::parse(read_file(folder / "new.json", mebibyte));
    EXPECT_GE(recording["rules"], 2);
    recording["rules"] = 1;
    recording.erase("end");  // Rules 1 stored none.
    EXPECT_NE(run_headless({"--replay", folder.write("old.json", recording.dump())})["state_hash"],
              played["state_hash"]);
}

TEST(Released, TheEditorsLevelKeepsEveryPart) {
    const Plan plan = load_plan(released_file("level.json")).plan;
    EXPECT_TRUE(plan.foreign_members.empty());
    const nlohmann::json stored = released_json("level.json");
    const nlohmann::json saved_again = nlohmann::json::parse(encode_plan(plan));
    for (const auto& [member, value] : stored.items()) {
        if (member != "version") {
            EXPECT_EQ(saved_again.at(member), value) << member;
        }
    }

    const Level level = load_level(released_file("level.json"));
    // The east wall is one cell thick, and lies along the edge between two columns.
    EXPECT_NE(level.is_wall(level.cell_at({37.75F, 27.0F})), level.is_wall(level.cell_at({38.25F, 27.0F})));
    EXPECT_FALSE(level.is_wall(level.cell_at({35.0F, 27.0F})));
}

TEST(Released, TheCharacterKeepsItsClipsAtlasesAndMeshes) {
    const Character walker = load_character(released_file("walker.imp"));
    EXPECT_EQ(walker.name, "walker");
    EXPECT_NEAR(walker.height, 1.78F, 0.005F);
    EXPECT_TRUE(walker.layout == (AtlasLayout{.theta_count = 4, .phi_count = 2, .cell = 16}));
    std::vector<std::string> clips;
    std::ranges::transform(walker.clips, std::back_inserter(clips), &Clip::name);
    EXPECT_THAT(clips, testing::UnorderedElementsAre("walk", "run", "idle", "attack", "die"));
    EXPECT_NEAR(walker.clip(Role::walk).stride, 1.26F, 0.005F);
    EXPECT_EQ(walker.frame_count(), 10);
    EXPECT_EQ(walker.mesh.detail[0].count, 3 * 3117U);
    EXPECT_EQ(walker.mesh.detail[2].count, 3 * 300U);
    EXPECT_EQ(walker.mesh.poses.size(), 10 * walker.mesh.vertices.size());
}

TEST(Released, TheGameDrawsTheCharacterInTheLevel) {
    const ScratchFolder folder;
    const nlohmann::json result =
        run_headless({"--mode", "sandbox", "--level", released_file("level.json"), "--character",
                      released_file("walker.imp"), "--zombies", "20", "--ticks", "5", "--camera", "aerial",
                      "--size", "160x90", "--quality", "low", "--screenshot", folder / "yard.png"});
    EXPECT_EQ(result["alive"], 20);
    const nlohmann::json& drawn = result["drawn"];
    EXPECT_GT(drawn["mesh"].get<int>() + drawn["quad"].get<int>() + drawn["splat"].get<int>(), 0);
}

TEST(Released, TheScoresKeepEveryField) {
    const ScratchFolder folder;
    folder.write("data/scores.json", read_file(released_file("scores.json"), mebibyte));
    const store::Profile profile(folder / "config", folder / "data");
    EXPECT_TRUE(profile.notices.empty());
    const std::vector<store::Score> stored{{90, 45, 1, 51, false, rules::Difficulty::hard, 2000},
                                           {0, 0, 1, 24, false, rules::Difficulty::hard, 2000},
                                           {0, 0, 1, 37, false, rules::Difficulty::normal, 2000}};
    EXPECT_TRUE(profile.scores(modes::horde) == stored);
}

}  // namespace
}  // namespace shamble::test
