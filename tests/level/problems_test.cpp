#include "level/plan/problems.hpp"

#include <fmt/format.h>

#include "level/plan/plan_file.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// Three rooms in a row, 6 m square. The player starts in the western one.
std::vector<std::string> problems_with(std::string_view members, const std::string& folder = "") {
    const Plan plan = decode_plan(
        fmt::format(R"({{"format": "shamble-level", "version": 2, "size": [20, 8], "cell_size": 0.5,
        "rooms": [{{"box": [[1, 1], [7, 7]]}}, {{"box": [[7, 1], [13, 7]]}}, {{"box": [[13, 1], [19, 7]]}}],
        "player_start": [3, 4], {}}})",
                    members),
        "x.json");
    Level level = build_level(plan);
    level.folder = folder;
    std::vector<std::string> lines;
    for (const Problem& problem :
         find_problems(plan, level, [](std::string_view name) { return name == "door"; })) {
        const glm::vec2 place = problem.place.value_or(glm::vec2(-1));
        lines.push_back(fmt::format("{} at {},{}: {}", problem.path(), place.x, place.y, problem.cause));
    }
    return lines;
}

std::vector<std::string> problems_reaching_the_east(std::string_view members) {
    return problems_with(fmt::format(R"("triggers": [{{"id": "east", "box": [[15, 3], [17, 5]]}}],
        "objectives": [{{"text": "Go", "task": "reach", "trigger": "east"}}], {})",
                                     members));
}

auto is_problem(const char* start, const char* cause) {
    return AllOf(StartsWith(start), testing::HasSubstr(cause));
}

TEST(Problems, AKeyMustLieBeforeItsDoor) {
    const auto with_key_at = [](float x) {
        return problems_reaching_the_east(
            fmt::format(R"("pickups": [{{"position": [{}, 6], "item": "red key"}}],
            "doors": [{{"position": [7, 4]}}, {{"position": [13, 4], "key": "red key"}}])",
                        x));
    };
    EXPECT_THAT(with_key_at(12.0F), IsEmpty());
    EXPECT_THAT(with_key_at(13.2F), ElementsAre(is_problem("objectives[0] at 16,4", "unreachable")));
}

TEST(Problems, ABarredDoorNeedsADeedThatCanHappen) {
    const auto with_guard_at = [](int x) {
        return problems_reaching_the_east(fmt::format(R"("openings": [{{"box": [[6, 3], [8, 5]]}}],
            "doors": [{{"id": "gate", "position": [13, 4], "barred": true}}],
            "characters": [{{"model": "guard", "position": [{}, 2], "deeds": [{{"do": "open", "door": "gate"}}]}}])",
                                                      x));
    };
    EXPECT_THAT(with_guard_at(10), IsEmpty());
    EXPECT_THAT(with_guard_at(16), ElementsAre(is_problem("objectives[0]", "unreachable")));
}

TEST(Problems, AGapNarrowerThanABodyIsNoWay) {
    EXPECT_THAT(problems_reaching_the_east(R"("openings": [{"box": [[6, 3], [14, 4]]}])"), IsEmpty());
    EXPECT_THAT(problems_reaching_the_east(R"("openings": [{"box": [[6, 3], [14, 3.5]]}])"),
                ElementsAre(is_problem("objectives[0]", "unreachable")));
}

TEST(Problems, KillsNeedEnoughZombies) {
    EXPECT_THAT(problems_with(R"("spawn_areas": [{"id": "a", "box": [[2, 2], [4, 4]]}],
        "waves": [{"id": "w", "area": "a", "count": 5}], "objectives": [
        {"text": "A", "task": "kill", "kills": 3, "on_start": [{"do": "send", "wave": "w"}]},
        {"text": "B", "task": "kill", "kills": 3}])"),
                ElementsAre(is_problem("objectives[1]", "only 2 zombies")));
}

TEST(Problems, BrokenNamesShowThePartThatHoldsThem) {
    EXPECT_THAT(
        problems_with(
            R"("sounds": [{"sound": "door", "position": [2, 2]}, {"sound": "moo", "position": [2, 3]}],
        "triggers": [{"id": "t", "box": [[2, 2], [4, 4]], "deeds": [{"do": "say", "dialogue": "hello"}]},
                     {"id": "t", "box": [[4, 4], [6, 6]]}],
        "doors": [{"position": [7, 4], "key": "lost"}])"),
        testing::UnorderedElementsAre(
            is_problem("sounds[1] at 2,3", "\"moo\""), is_problem("triggers[0] at 3,3", "\"hello\""),
            is_problem("triggers[1] at 5,5", "another trigger"), is_problem("doors[0] at 7,4", "\"lost\"")));
}

TEST(Problems, ThingsInWallsAndMissingFilesAreListed) {
    const test::ScratchFolder folder;
    folder.write("here.imp", "any");
    EXPECT_THAT(
        problems_with(R"("walls": [{"box": [[2, 3], [4, 5]]}], "doors": [{"position": [10, 4]}],
        "spawn_areas": [{"box": [[2.5, 3.5], [3.5, 4.5]]}], "characters": [{"model": "gone.imp", "position": [5, 5]}],
        "props": [{"model": "here.imp", "position": [5, 2]}, {"model": "gone.glb", "position": [6, 2]}])",
                      folder.path()),
        ElementsAre(is_problem("player_start at 3,4", "in a wall"), is_problem("props[1] at 6,2", "missing"),
                    is_problem("characters[0]", "missing"), is_problem("doors[0]", "walk round"),
                    is_problem("spawn_areas[0] at 3,4", "no open ground")));
}

TEST(Problems, EachIgnoredKeyIsAWarning) {
    std::vector<Problem> warnings;
    decode_plan(R"({"format": "shamble-level", "version": 2, "size": [20, 10], "_note": 1, "spare": null,
        "walls": [{"box": [[1, 1], [2, 2]], "thickness": 2}, {"line": [[5, 0], [5, 8]], "width": 3},
                  {"line": [[6, 0], [6, 8]], "width": 3}],
        "Walls": [{"box": [[12, 0], [13, 8]]}], "doors": [{"position": [5, 4], "colour": "red"}],
        "props": [{"model": "car", "position": [16, 5], "rotation": 90, "light": {"watts": 5}}]})",
                "x.json", &warnings);
    std::vector<std::string> lines;
    for (const Problem& warning : warnings) {
        EXPECT_FALSE(warning.fatal);
        lines.push_back(warning.path() + ": " + warning.cause);
    }
    EXPECT_THAT(lines,
                testing::UnorderedElementsAre(
                    R"(level: the key "Walls" is ignored)", R"(walls[0]: the key "thickness" is ignored)",
                    R"(walls[1]: the key "width" is ignored, here and in 1 more)",
                    R"(doors[0]: the key "colour" is ignored)", R"(props[0]: the key "rotation" is ignored)",
                    R"(props[0]: the key "watts" of light is ignored)"));
}

TEST(Problems, NoKeyOfAShippedOrSavedLevelIsIgnored) {
    for (const char* name :
         {"assets/levels/hospital.json", "assets/levels/yard.json", "tests/released/rules_1/level.json"}) {
        std::vector<std::string> warnings;
        load_level(test::source_file(name), {}, warnings);
        EXPECT_THAT(warnings, IsEmpty());
    }
}

TEST(Problems, AChainOfKeysIsFollowedAgainstTheOrderOfItsListsToWhereItBreaks) {
    constexpr int rooms = 1000;
    constexpr int without_key = 900;
    Plan plan{.cells = {6 * rooms + 4, 12}, .player_start = glm::vec2(2.5F, 3.0F)};
    for (int room = rooms - 1; room >= 0; --room) {
        const float west = 1.0F + 3.0F * static_cast<float>(room);
        const std::string id = std::to_string(room);
        plan.rooms.push_back({{{west, 1.0F}, {west + 3.0F, 5.0F}}});
        plan.story.doors.push_back(
            {.position = {west + 3.0F, 3.0F}, .key = id, .barred = room == without_key});
        plan.story.supplies.push_back({id, {west + 1.5F, 3.0F, 0.0F}, id});
        plan.story.goals.insert(plan.story.goals.begin(),
                                {.text = id, .task = Goal::Task::take, .target = id});
    }
    const std::vector<Problem> problems = find_problems(plan, build_level(plan), {});
    ASSERT_EQ(problems.size(), rooms - without_key - 1);
    EXPECT_EQ(problems.front().path(), "objectives[901]");
}

}  // namespace
}  // namespace shamble
