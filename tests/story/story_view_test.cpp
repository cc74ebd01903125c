#include <gmock/gmock.h>

#include "game/ui/story_panels.hpp"
#include "game/view/camera_rig.hpp"
#include "tests/story/small_story.hpp"

namespace shamble::test {
namespace {

TEST(StoryHints, TheyNameThePlayersOwnButtonsAndLeaveOtherBracesAlone) {
    input::Bindings bindings;
    bindings.bind(input::DeviceKind::keyboard, input::Action::forward, 'Z');
    bindings.bind(input::DeviceKind::keyboard, input::Action::sprint, 'X');
    EXPECT_THAT(ui::pieces_of("{move}, {{sprint} or {fly} {", bindings, input::DeviceKind::keyboard),
                testing::ElementsAre(ui::HintPiece{"Z A S D", true}, ui::HintPiece{", {"},
                                     ui::HintPiece{"X", true}, ui::HintPiece{" or {fly} {"}));
    EXPECT_THAT(ui::pieces_of("{interact}", bindings, input::DeviceKind::gamepad),
                testing::ElementsAre(ui::HintPiece{"A", true}));
}

TEST(StoryCamera, AtAnyGazeItStaysUnderTheLintelsAndOnThePlayersSideOfAShutDoor) {
    FakeRun run = story_run(three_rooms());
    run.run(1);
    view::CameraRig rig(view::CameraMode::third, {});
    Random random(1);
    for (int frame = 0; frame < 2000; ++frame) {
        const glm::vec3 feet(random.between(8.0F, 10.2F), random.between(1.3F, 8.2F), 0.0F);
        const input::Gaze gaze{random.between(0.0F, 2.0F * pi), random.between(-1.3F, 1.3F)};
        const glm::vec3 eye =
            rig.follow({.feet = feet, .gaze = gaze, .confined = true}, run.world().collider, 10.0F).eye;
        ASSERT_LT(eye.z, 2.3F);
        ASSERT_GT(eye.z, 0.0F);
        ASSERT_LT(eye.x, 10.5F);
    }
}

}  // namespace
}  // namespace shamble::test
