#include "game/view/film_cameras.hpp"

#include <gtest/gtest.h>

#include "game/view/camera_rig.hpp"

namespace shamble::test {
namespace {

TEST(FilmCameras, APullBackIsHalfWayAtTheGeometricMeanAndStartsAndStopsGently) {
    const glm::vec3 face(10.0F, 10.0F, 2.0F);
    const glm::vec3 back(0.0F, 0.6F, 0.8F);
    const view::CameraPose close{face + back, face};
    const view::CameraPose distant{face + 400.0F * back, face};
    const auto distance = [&](float share) {
        return glm::distance(view::travelling(close, distant, share).eye, face);
    };
    EXPECT_NEAR(distance(0.0F), 1.0F, 1e-3F);
    EXPECT_NEAR(distance(0.5F), 20.0F, 1e-2F);
    EXPECT_NEAR(distance(1.0F), 400.0F, 1e-2F);
    EXPECT_LT(distance(0.01F), 1.005F);
    EXPECT_GT(distance(0.99F), 398.0F);
    EXPECT_NEAR(glm::distance(view::travelling(distant, close, 0.5F).eye, face), 20.0F, 1e-2F);

    const glm::vec3 aside(8.0F, 0.0F, 0.0F);
    EXPECT_NEAR(view::travelling(close, {close.eye + aside, face + aside}, 0.5F).eye.x, 14.0F, 1e-3F);
}

TEST(FilmCameras, TheFreeOneGoesWhereItLooksAndNeverUnderTheGround) {
    const glm::vec2 level(100.0F);
    const render::Camera north = view::looking_at({50.0F, 50.0F, 2.0F}, {50.0F, 60.0F, 2.0F});
    EXPECT_LT(view::flown(north, {.move = {0.0F, 1.0F, 0.0F}}, 0.1F, level).eye.x, 49.9F) << "left is west";
    EXPECT_LT(view::flown(north, {.turn = {0.3F, 0.0F}}, 0.1F, level).forward.x, -0.2F);
    render::Camera camera = north;
    for (int frame = 0; frame < 100; ++frame) {
        camera = view::flown(camera, {.move = {1.0F, 0.0F, -1.0F}, .turn = {0.0F, -0.1F}, .fast = true}, 9.0F,
                             level);
    }
    EXPECT_GT(camera.eye.z, 0.1F);
    EXPECT_GT(camera.up.y, 0.99F) << "it does not tip over";
}

}  // namespace
}  // namespace shamble::test
