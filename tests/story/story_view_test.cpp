#include <gmock/gmock.h>

#include <algorithm>

#include "game/ui/story_panels.hpp"
#include "game/view/camera_rig.hpp"
#include "game/view/light_doors.hpp"
#include "game/view/story_actors.hpp"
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

TEST(StoryDoors, AShutOneBarsEveryWayThroughForLightAndAnOpenOrBrokenOneDoesNot) {
    const render::PropCharacters props{{"door_frame", 0}, {"door_leaf", 1}};
    const auto ways_barred = [&](std::optional<float> swing) {
        std::vector<render::Actor> actors;
        view::add_door({5.0F, 5.0F, 0.0F}, {0.0F, 1.0F}, swing, props, actors);
        const std::vector<render::DoorPanel> doors = view::doors_among(actors, props);
        int barred = 0;
        for (int way = 0; way < 20; ++way) {
            const float x = 4.05F + 0.1F * static_cast<float>(way);
            const auto is_across = [x](const render::DoorPanel& door) {
                return (door.span.from.x - x) * (door.span.to.x - x) < 0.0F;
            };
            barred += std::ranges::any_of(doors, is_across) ? 1 : 0;
        }
        return barred;
    };
    EXPECT_EQ(ways_barred(0.0F), 20);
    EXPECT_NEAR(ways_barred(2.0F / 3.0F), 10, 1) << "at 60 degrees, each leaf covers half its width";
    EXPECT_EQ(ways_barred(-1.0F), 0);
    EXPECT_EQ(ways_barred(std::nullopt), 0);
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
