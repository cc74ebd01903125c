#include <gtest/gtest.h>

#include "editor/scene/editor_camera.hpp"
#include "editor/scene/test_horde.hpp"
#include "editor/scene/tools.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::editor {
namespace {

TEST(EditorEye, TheGroundUnderThePointerStaysThereInAZoomAndFollowsAPan) {
    for (const bool from_above : {true, false}) {
        EditorCamera camera;
        camera.viewport = {{200, 50}, {1000, 650}};
        camera.from_above = from_above;
        const glm::vec2 pointer(310, 480);
        const glm::vec3 ground(camera.ray_through(pointer).at_height(0.0F), 0.0F);
        camera.zoom(pointer, 3.0F);
        EXPECT_LT(glm::distance(camera.pixel_of(ground).value(), pointer), 0.1F);
        camera.pan(pointer, {700, 200});
        EXPECT_LT(glm::distance(camera.pixel_of(ground).value(), glm::vec2(700, 200)), 0.1F);
    }
}

using EditorHorde = test::GpuTest;

TEST_F(EditorHorde, ItGetsThroughADoorAndOutlivesAChangeOfTheWalls) {
    Plan plan{.cells = {60, 40},
              .rooms = {{.box = {{2, 2}, {12, 12}}}},
              .player_start = glm::vec2(18, 7),
              .story = {.doors = {{.position = {12, 7}, .key = "none that they have"}}}};
    gpu::PassTimer pass_timer;
    TestHorde horde;
    horde.drop(build_level(plan), {7, 7}, 20, pass_timer);
    const auto run_until = [&horde](float seconds) {
        while (horde.running() && horde.seconds() < seconds) {
            horde.advance(0.08F);
        }
    };
    run_until(0.5F);
    EXPECT_EQ(horde.alive(), 20U);

    plan.story.doors[0] = {.position = {7, 12}, .heading = 90};
    horde.follow_level(build_level(plan), pass_timer);
    run_until(60.0F);
    EXPECT_EQ(horde.arrived(), 20U);
    EXPECT_FALSE(horde.running());
}

TEST_F(EditorHorde, ItBreaksAFenceAndClimbsALowWallAndTheFenceIsMendedWithTheLevel) {
    const auto across = [](double x) { return std::vector<glm::dvec2>{{x, 0}, {x + 0.5, 10}}; };
    Plan plan{.cells = {48, 12},
              .walls = {{.points = across(8), .strength = 3.0F}, {.points = across(12), .height = 1.0}},
              .player_start = glm::vec2(18, 3)};
    gpu::PassTimer pass_timer;
    TestHorde horde;
    horde.drop(build_level(plan), {5, 3}, 8, pass_timer);
    while (horde.running() && horde.seconds() < 60.0F) {
        horde.advance(0.08F);
    }
    EXPECT_EQ(horde.arrived(), 8U);
    ASSERT_FALSE(horde.breaches().empty());
    EXPECT_EQ(horde.breaches()[0].first_cell.x, 16);

    plan.walls[0].strength = 30.0F;
    horde.follow_level(build_level(plan), pass_timer);
    EXPECT_TRUE(horde.breaches().empty());
}

TEST(EditorRamp, ItRisesTheWayThatItWasDraggedAndTurnsWithItsBox) {
    Plan plan = Brushes().stroke(Tool::ramp, {}, std::array{glm::vec2(20, 20), glm::vec2(22, 10)}, {});
    Level level = build_level(plan);
    EXPECT_EQ(level.floor_at({21.0F, 10.2F}), 4.0F);
    EXPECT_EQ(level.floor_at({21.0F, 19.8F}), 0.25F);
    turn_parts(plan, {{PartKind::wall}}, 90.0F, {});
    level = build_level(plan);
    EXPECT_EQ(level.floor_at({25.8F, 15.0F}), 4.0F);

    const PickRay ray{.eye = {35.7F, 15.0F, 14.0F}, .direction = glm::normalize(glm::vec3(-1, 0, -1))};
    EXPECT_NEAR(ground_on(ray, [&level](glm::vec2 point) { return level.floor_at(point); }).x, 25.7F, 0.01F);
}

}  // namespace
}  // namespace shamble::editor
