#include "game/store/bookmarks.hpp"

#include "core/file.hpp"
#include "tests/story/small_story.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

class SavedStories : public testing::Test {
protected:
    SavedStories() {
        FakeRun run = story_run(small_story());
        let_bot_play(run, 6000);
        checkpoint = run.world().story_state.reached.value_or(rules::Checkpoint{});
        reopened().keep({.level = "one", .difficulty = rules::Difficulty::hard}, level, checkpoint);
    }

    store::Bookmarks reopened() { return {folder.path(), notices}; }
    store::Bookmark latest() {
        const store::Bookmarks bookmarks = reopened();
        return bookmarks.find({}) != nullptr ? *bookmarks.find({}) : store::Bookmark{};
    }

    ScratchFolder folder;
    std::vector<std::string> notices;
    Level level = build_level(small_story());
    rules::Checkpoint checkpoint;
};

TEST_F(SavedStories, ACheckpointComesBackExactly) {
    EXPECT_TRUE(checkpoint.progress);
    EXPECT_TRUE(latest().start_in(level, notices) == checkpoint);
    EXPECT_EQ(latest().difficulty, rules::Difficulty::hard);
    EXPECT_EQ(latest().objective, "Fight");
    EXPECT_TRUE(notices.empty());
}

TEST_F(SavedStories, AFileAsFirstReleasedIsReadWhole) {
    folder.write("checkpoints.json", R"({"format": "shamble-checkpoints", "version": 1, "stories": [
        {"level": "one", "level_hash": "0eef00c89fd49664", "text": "Run", "difficulty": "easy", "start": {
         "objective": 2, "heading": 65535, "position": [1.5, -2.0], "progress": {
          "health": 87.30000305175781, "gait": "limping", "bat": true, "weapon": "bomb",
          "ammunition": {"gun": 0, "bomb": 2}, "medkits": 1, "keys": ["é"], "open_doors": [3], "taken": [4, 5],
          "entered": [6], "waves": [7], "characters": [{"position": [8.0, 9.0], "met": true, "following": false}],
          "kills": 5000000000, "ticks": 11}}}]})");
    const rules::Progress progress{
        87.3F,  Gait::limping, true, rules::Weapon::bomb,     {0, 2},        1, {"é"}, {3},
        {4, 5}, {6},           {7},  {{{8, 9}, true, false}}, 5'000'000'000, 11};
    const store::Bookmark expected{
        "one", "0eef00c89fd49664", "Run", rules::Difficulty::easy, {2, glm::vec2(1.5F, -2), 65535, progress}};
    EXPECT_TRUE(latest() == expected);
    reopened().keep({.level = "other"}, level, {});
    reopened().forget("other");
    EXPECT_TRUE(latest() == expected) << "once it is written again";
}

TEST_F(SavedStories, EachLevelKeepsItsOwnUntilItIsWon) {
    reopened().keep({.level = "other"}, level, {.goal = 1});
    EXPECT_EQ(latest().level, "other");
    reopened().forget("other");
    EXPECT_TRUE(latest().checkpoint == checkpoint);
    EXPECT_EQ(reopened().find("other"), nullptr);
}

TEST_F(SavedStories, AChangedLevelGoesOnAtTheSameObjectiveOrElseStartsAgain) {
    Plan changed = small_story();
    changed.story.goals.insert(changed.story.goals.begin(), {.text = "New", .task = Goal::Task::survive});
    EXPECT_TRUE(latest().start_in(build_level(changed), notices) == rules::Checkpoint{.goal = 3});
    changed.story.goals[3].text = "Reworded";
    EXPECT_TRUE(latest().start_in(build_level(changed), notices) == rules::Checkpoint{});
    EXPECT_THAT(notices,
                testing::ElementsAre(testing::HasSubstr("\"Fight\""), testing::HasSubstr("starts again")));
}

TEST_F(SavedStories, ADamagedOrNewerFileIsSetAsideWhole) {
    const std::string good = read_file(folder / "checkpoints.json", mebibyte);
    const auto with = [&good](const std::string& old, const std::string& replacement) {
        return std::string(good).replace(good.find(old), old.size(), replacement);
    };
    for (const std::string& bad :
         {good.substr(0, good.size() / 2), with("\"version\": 1", "\"version\": 2"),
          with("\"medkits\": 0", "\"medkits\": -1"), with("\"fit\"", "\"flying\"")}) {
        notices.clear();
        folder.write("checkpoints.json", bad);
        EXPECT_EQ(reopened().find({}), nullptr);
        EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr("checkpoints.json.damaged")));
        EXPECT_EQ(read_file(folder / "checkpoints.json.damaged", mebibyte), bad);
        std::filesystem::remove(folder / "checkpoints.json.damaged");
    }
}

TEST_F(SavedStories, ACheckpointThatDoesNotFitTheLevelStillStartsOnOpenGround) {
    checkpoint.place = {1e5F, -3.0F};
    checkpoint.progress = {
        .open_doors = {99}, .taken = {99}, .entered = {99}, .waves = {99}, .people = {{}, {}, {}}};
    FakeRun run = story_run(small_story(), checkpoint);
    run.run(10);
    EXPECT_EQ(run.player(), level.player_start);
}

}  // namespace
}  // namespace shamble::test
