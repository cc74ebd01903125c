#include <gmock/gmock.h>

#include <array>

#include "editor/level_checker.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/scene/tools.hpp"
#include "level/quarter.hpp"

namespace shamble::editor {
namespace {

constexpr Rectangle outer_box{{30, 30}, {90, 90}};
constexpr Rectangle inner_box{{45, 45}, {75, 75}};

Plan field_with_lines(std::initializer_list<Rectangle> boxes) {
    Plan plan{.cells = {160, 160}, .cell_size = 1.0F};
    for (const Rectangle& box : boxes) {
        paste(plan, Brushes().stroke(Tool::quarter, plan, std::array{box.high, box.low}, {}));
    }
    return plan;
}

std::string problems_as_text(const Plan& plan) {
    std::string text;
    for (const Problem& problem : all_problems(plan, build_level(plan), {})) {
        text += (problem.fatal ? "problem: " : "warning: ") + problem.path() + ": " + problem.cause + "\n";
    }
    return text;
}

TEST(SiegeLevel, ItsLinesAreDrawnInEitherOrderMovedAndDeleted) {
    EXPECT_EQ(field_with_lines({inner_box, outer_box}).properties.quarter, (Quarter{outer_box, inner_box}));
    Plan plan = field_with_lines({outer_box, inner_box});
    EXPECT_EQ(plan.properties.quarter, (Quarter{outer_box, inner_box}));
    EXPECT_EQ(problems_as_text(plan), "");

    move_parts(plan, {{PartKind::inner_line}}, {30, 0, 0});
    EXPECT_EQ(problems_as_text(plan), "problem: quarter: the inner line is not within the outer line\n");
    erase_parts(plan, {{PartKind::inner_line}});
    EXPECT_EQ(problems_as_text(plan), "problem: quarter: the quarter has no inner line\n");
    erase_parts(plan, {{PartKind::outer_line}});
    EXPECT_FALSE(plan.properties.quarter);
}

TEST(SiegeLevel, TheCheckNamesAStrayLandingPlaceAndMissingWalls) {
    Plan plan = field_with_lines({outer_box, inner_box});
    plan.rescue = glm::vec2(35, 60);
    EXPECT_THAT(problems_as_text(plan), testing::StartsWith("warning: rescue: the landing place is outside"));
    plan.properties.quarter = Quarter{outer_box, inner_box, true};
    EXPECT_THAT(problems_as_text(plan), testing::HasSubstr("quarter.outer: it has no wall for 60 m"));
    EXPECT_THAT(problems_as_text(field_with_lines({outer_box, {{50, 50}, {55, 55}}})),
                testing::HasSubstr("the inner line has no room"));
}

TEST(SiegeLevel, AGeneratedTownHasNoProblems) {
    for (const std::uint32_t zombies : {100, 3000, 30'000}) {
        EXPECT_EQ(problems_as_text(plan_of(generate_siege_town(zombies, zombies))), "");
    }
}

TEST(EditorCheck, ItSaysThatAStoryHasNoZombiesUntilAWaveIsSent) {
    Plan plan{.rooms = {{.box = {{2, 2}, {40, 40}}}},
              .player_start = glm::vec2(5, 5),
              .story = {.goals = {{.task = Goal::Task::survive}}}};
    EXPECT_THAT(problems_as_text(plan), testing::HasSubstr("no zombies: draw a spawn area"));
    plan.story.spawn_areas = {{.id = "far", .box = {{30, 30}, {38, 38}}}};
    plan.story.waves = {{.id = "few", .area = "far"}};
    EXPECT_THAT(problems_as_text(plan), testing::HasSubstr("no zombies: no deed sends"));
    plan.story.goals[0].on_start = {{Deed::Verb::send, "few"}};
    EXPECT_EQ(problems_as_text(plan), "");
}

}  // namespace
}  // namespace shamble::editor
