#include <gtest/gtest.h>

#include "editor/scene/editor_camera.hpp"
#include "editor/scene/test_horde.hpp"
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

TEST_F(EditorHorde, ItFlowsThroughADoorAndOutlivesAChangeOfTheWalls) {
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

}  // namespace
}  // namespace shamble::editor
