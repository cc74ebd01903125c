#include <gtest/gtest.h>

#include "editor/model/clipboard.hpp"
#include "editor/model/edits.hpp"
#include "editor/model/field_walker.hpp"
#include "editor/model/picking.hpp"
#include "level/story/doorway.hpp"
#include "tests/support/files.hpp"

namespace shamble::editor {
namespace {

using enum Deed::Verb;

constexpr PartRef first_room{PartKind::room};
constexpr PartRef first_prop{PartKind::prop};
constexpr PartRef first_door{PartKind::door};

/// A room with a door in its east wall, a crate, and a trigger that opens the door.
Plan small_ward() {
    return {.rooms = {{.box = {{2, 2}, {12, 8}}}},
            .props = {shipped_prop("crate", {4, 3, 0}, 10)},
            .story = {.doors = {{.id = "exit", .position = {12, 5}}},
                      .triggers = {{.id = "exit", .box = {{8, 4}, {10, 6}}, .deeds = {{open, "exit"}}}},
                      .goals = {{.task = Goal::Task::reach, .target = "exit"},
                                {.task = Goal::Task::open, .target = "exit"}}}};
}

std::optional<PickHit> pick_from_above(const Plan& plan, glm::vec2 place, PartKinds ignored = {}) {
    return pick(plan, {.eye = {place, 100.0F}, .pixel = 0.03F}, {}, ignored);
}

TEST(Editing, TheSmallestThingUnderThePointerIsPicked) {
    const Plan plan = small_ward();
    EXPECT_EQ(pick_from_above(plan, {4.1F, 3.1F}).value().part, first_prop);
    EXPECT_EQ(pick_from_above(plan, {11.8F, 5.0F}).value().part, first_door);
    EXPECT_EQ(pick_from_above(plan, {9.0F, 5.0F}).value().part, PartRef{PartKind::trigger});
    EXPECT_EQ(
        pick_from_above(plan, {9.0F, 5.0F}, 1U << static_cast<unsigned>(PartKind::trigger)).value().part,
        first_room);
    EXPECT_FALSE(pick_from_above(plan, {6.0F, 6.0F}).value().grips);
    EXPECT_TRUE(pick_from_above(plan, {6.0F, 8.0F}).value().grips) << "on the room's wall";
    EXPECT_FALSE(pick_from_above(plan, {20.0F, 6.0F}));
}

TEST(Editing, ATallThingIsPickedWhereItIsSeenAndNotOnlyAtItsFoot) {
    const Plan plan{.props = {shipped_prop("street_lamp", {10, 10, 0})}};
    const glm::vec3 eye(0, 10, 10);
    EXPECT_TRUE(pick(plan, {eye, glm::normalize(glm::vec3(10, 10, 5) - eye)},
                     {{"street_lamp", {{-1, -1, 0}, {1, 1, 5.5F}}}}));
    EXPECT_FALSE(pick(plan, {eye, glm::normalize(glm::vec3(10, 10, 7) - eye)},
                      {{"street_lamp", {{-1, -1, 0}, {1, 1, 5.5F}}}}));
}

TEST(Editing, AMarqueeTakesOnlyWhatIsWhollyInside) {
    const auto west_of_11 = [](glm::vec3 point) { return point.x < 11.0F; };
    EXPECT_EQ(parts_within(small_ward(), west_of_11), (Selection{first_prop, {PartKind::trigger}}));
}

TEST(Editing, ADoorGoesIntoTheNearestWallAndFacesThroughIt) {
    const Level level = build_level({.rooms = {{.box = {{2, 2}, {12, 8}}}}});
    for (const auto& [click, through] : {std::pair{glm::vec2(6.1F, 8.4F), glm::ivec2(0, 1)},
                                         {{2.5F, 5.0F}, {1, 0}},
                                         {{7.0F, 1.2F}, {0, 1}}}) {
        const Doorway doorway(door_in_wall(level, click).value(), level);
        EXPECT_EQ(doorway.through, through);
        EXPECT_TRUE(level.is_built(doorway.first_cell) &&
                    level.is_built(doorway.first_cell + doorway.cells - 1));
    }
    EXPECT_FALSE(door_in_wall(level, {7, 5}));
}

TEST(Editing, ARoomTurnsByARightAngleWithWhatIsInIt) {
    Plan plan = small_ward();
    turn_parts(plan, {first_room, first_prop}, 45.0F, {1.0F});
    // About (7, 5).
    EXPECT_EQ(plan.rooms[0].box, (Rectangle{{4, 0}, {10, 10}}));
    EXPECT_EQ(plan.props[0].position, glm::vec3(9, 2, 0));
    EXPECT_EQ(plan.props[0].heading, 100.0F);
    turn_parts(plan, {first_prop}, -135.0F, {1.0F});
    EXPECT_EQ(plan.props[0].position, glm::vec3(9, 2, 0));
    EXPECT_EQ(plan.props[0].heading, 325.0F);
}

TEST(Editing, HandlesMoveOneSideOrTurnAThing) {
    Plan plan = small_ward();
    const std::vector<DragHandle> handles = handles_of(plan, first_room);
    const auto north = std::ranges::find(handles, glm::vec2(7, 8), &DragHandle::place);
    drag_handle(plan, first_room, north - handles.begin(), {30.0F, 0.6F}, {0.5F});
    EXPECT_EQ(plan.rooms[0].box, (Rectangle{{2.0F, 0.5F}, {12.0F, 2.0F}})) << "dragged past the south side";
    drag_handle(plan, first_prop, 0, {4.1F, 9.0F}, {0.5F, 15.0F});
    EXPECT_EQ(plan.props[0].heading, 90.0F);
}

TEST(Editing, ANewIdReachesItsOwnReferencesAndNoOthers) {
    Plan plan = small_ward();
    EXPECT_FALSE(rename(plan, first_door, "gate"));
    EXPECT_EQ(plan.story.doors[0].id, "gate");
    EXPECT_EQ(plan.story.triggers[0].deeds[0].target, "gate");
    EXPECT_EQ(plan.story.goals[1].target, "gate");
    EXPECT_EQ(plan.story.goals[0].target, "exit") << "the trigger of that name";

    plan.story.doors.push_back({.id = "hatch"});
    const Plan before = plan;
    EXPECT_TRUE(rename(plan, first_door, "hatch"));
    EXPECT_TRUE(rename(plan, first_door, ""));
    EXPECT_TRUE(plan == before);
}

TEST(Editing, PastedPartsGetIdsOfTheirOwnAndReferToEachOther) {
    Plan plan = small_ward();
    const Selection added = paste(plan, clip_of(plan, {first_door, {PartKind::trigger}}));
    EXPECT_EQ(added, (Selection{{PartKind::door, 1}, {PartKind::trigger, 1}}));
    EXPECT_EQ(plan.story.doors[1].id, "exit_2");
    EXPECT_EQ(plan.story.triggers[1].deeds[0].target, "exit_2");
    EXPECT_EQ(plan.story.triggers[0].deeds[0].target, "exit");
    paste(plan, clip_of(plan, {{PartKind::door, 1}}));
    EXPECT_EQ(plan.story.doors[2].id, "exit_3");
}

TEST(Editing, APastePastTheLimitIsRefusedWhole) {
    Plan plan;
    plan.lights.resize(most_level_lights);
    EXPECT_THAT([&] { paste(plan, {.rooms = {{}}, .lights = {{}}}); },
                test::is_refused_with("at most", "lights"));
    EXPECT_TRUE(plan.rooms.empty());
}

TEST(Editing, AFieldOfManyChangesAloneAndLeavesTheirPlaces) {
    Plan plan{.lights = {{.position = {1, 1, 2}, .range = 4, .flicker = 0.5F},
                         {.position = {5, 5, 2}, .range = 9}}};
    copy_field(plan, {PartKind::light, 0}, {PartKind::light, 1}, "flicker");
    copy_field(plan, {PartKind::light, 0}, {PartKind::light, 1}, "position");
    EXPECT_EQ(plan.lights[1], (LevelLight{.position = {5, 5, 2}, .range = 9, .flicker = 0.5F}));
}

TEST(Editing, ABrightnessGivenToManyLeavesEachItsHue) {
    Plan plan{.props = {shipped_prop("camp_fire", {}), shipped_prop("crate", {}), shipped_prop("crate", {})}};
    plan.props[1].light = {.position = {0, 0, 2}, .colour = {0, 1, 2}};
    for (const std::size_t other : {1, 2}) {
        copy_field(plan, first_prop, {PartKind::prop, other}, "light_brightness");
    }
    EXPECT_EQ(plan.props[1].light, (LevelLight{.position = {0, 0, 2}, .colour = {0, 8, 16}}));
    EXPECT_EQ(plan.props[2], shipped_prop("crate", {}));
}

TEST(Editing, ShowingAPartChangesNothing) {
    Plan plan{.walls = {{.points = {{5.00001, 1}, {2, 3}}, .height = 1.0 / 3}},
              .props = {shipped_props().begin(), shipped_props().end()},
              .lights = {{.colour = {0.12345F, 7, 0}, .direction = {1, 2, 3}, .cone = 20}}};
    const Plan before = plan;
    for (const PartRef part : all_parts(plan)) {
        walk_part(plan, part, [](const FieldEntry& /*entry*/) {});
    }
    EXPECT_TRUE(plan == before);
}

TEST(Editing, AnotherSizeKeepsTheGridFromTheSouthWest) {
    Plan plan{.cells = {2, 2}, .cell_size = 1.0F, .grid = {2, 3, 4, 5}};
    resize_plan(plan, {3, 1});
    EXPECT_THAT(plan.grid, testing::ElementsAre(2, 3, 0));
    EXPECT_THAT([&] { resize_plan(plan, {9000, 1}); }, test::is_refused_with("limit"));
    EXPECT_EQ(plan.cells, glm::ivec2(3, 1));
}

}  // namespace
}  // namespace shamble::editor
