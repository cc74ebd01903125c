#include <gtest/gtest.h>

#include "core/random.hpp"
#include "game/input/input_mapper.hpp"
#include "game/tick_clock.hpp"
#include "game/view/camera_rig.hpp"
#include "game/view/world_sounds.hpp"
#include "tests/game/fake_crowd.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::test {
namespace {

using input::Action;
using input::DeviceKind;
using rules::Button;

class InputMapping : public testing::Test {
protected:
    void frame(const app::Input& input) {
        devices.update(input, 0.01F);
        mapper.read(devices, preferences, 0.01F);
    }

    static app::Input tap(int key) {
        app::Input input;
        input.pressed[key] = true;
        return input;
    }

    input::Devices devices;
    input::Preferences preferences;
    input::InputMapper mapper;
};

TEST_F(InputMapping, APressReachesExactlyOneTickHoweverFramesAndTicksFall) {
    frame(tap(GLFW_KEY_TAB));
    frame(tap(GLFW_MOUSE_BUTTON_LEFT));
    frame({});
    const rules::Controls first = mapper.next_controls();
    EXPECT_TRUE(first.down(Button::next_weapon) && first.down(Button::use_weapon));
    EXPECT_EQ(mapper.next_controls().buttons, 0);
}

TEST_F(InputMapping, TheMouseTurnsBySensitivityAndInversion) {
    frame({.mouse_move = {100.0F, -50.0F}});
    const input::Gaze plain = mapper.gaze();
    EXPECT_LT(plain.yaw, 0.5F * pi) << "right is clockwise";
    EXPECT_GT(plain.pitch, 0.0F);
    EXPECT_NEAR(rules::radians_of(mapper.next_controls().pitch), plain.pitch, 1e-3F);
    mapper = {};
    preferences = {.sensitivity = 2.0F, .inverted = true};
    frame({.mouse_move = {100.0F, -50.0F}});
    EXPECT_NEAR(0.5F * pi - mapper.gaze().yaw, 2.0F * (0.5F * pi - plain.yaw), 1e-5F);
    EXPECT_NEAR(mapper.gaze().pitch, -2.0F * plain.pitch, 1e-5F);
    EXPECT_NEAR(rules::radians_of(mapper.next_controls().pitch), -2.0F * plain.pitch, 1e-3F);
}

TEST_F(InputMapping, EachNotchOfTheWheelIsOneStepAmongTheWeapons) {
    frame({.scroll = -2.0F});
    EXPECT_TRUE(mapper.next_controls().down(Button::next_weapon));
    EXPECT_TRUE(mapper.next_controls().down(Button::next_weapon));
    frame({.scroll = 0.5F});
    EXPECT_EQ(mapper.next_controls().buttons, 0) << "a touchpad scrolls by parts of a notch";
    frame({.scroll = 0.5F});
    EXPECT_EQ(mapper.next_controls().buttons, holding({Button::previous_weapon}).buttons);
}

TEST_F(InputMapping, ANumberKeyChoosesAWeaponUnlessAnActionHasIt) {
    frame(tap(GLFW_KEY_3));
    EXPECT_EQ(mapper.next_controls(), rules::Controls{.weapon = 3});
    frame(tap(GLFW_KEY_9));
    EXPECT_EQ(mapper.next_controls(), rules::Controls{});
    preferences.bindings = input::Bindings::of_first_release();
    frame(tap(GLFW_KEY_3));
    const rules::Controls controls = mapper.next_controls();
    EXPECT_TRUE(controls.down(Button::third_choice) && controls.weapon == 0);
}

TEST_F(InputMapping, TheClickThatClosedAMenuFiresNothing) {
    app::Input held;
    held.down[GLFW_MOUSE_BUTTON_LEFT] = true;
    mapper.let_go();
    frame(held);
    frame(held);
    EXPECT_EQ(mapper.next_controls().buttons, 0);
    frame(tap(GLFW_MOUSE_BUTTON_LEFT));
    mapper.next_controls();
    frame(held);
    EXPECT_TRUE(mapper.next_controls().down(Button::use_weapon));
}

TEST_F(InputMapping, TheLeapOfTheCursorOnCaptureTurnsNothing) {
    app::MouseTracker mouse;
    mouse.move_to({10.0, 10.0});
    mouse.forget();
    frame({.mouse_move = mouse.move_to({5000.0, 3000.0})});
    EXPECT_EQ(mapper.next_controls().heading, rules::quarter_turn);
}

TEST_F(InputMapping, RebindingATakenKeySwapsTheTwoActions) {
    preferences.bindings.bind(DeviceKind::keyboard, Action::torch, GLFW_MOUSE_BUTTON_LEFT);
    frame(tap(GLFW_MOUSE_BUTTON_LEFT));
    EXPECT_EQ(mapper.next_controls().buttons, holding({Button::torch}).buttons);
    frame(tap(GLFW_KEY_F));
    EXPECT_EQ(mapper.next_controls().buttons, holding({Button::use_weapon}).buttons);
}

TEST_F(InputMapping, HoweverButtonsAreBoundNoTwoActionsThatWorkTogetherShareOne) {
    using input::action_count;
    input::Bindings& bindings = preferences.bindings;
    bindings.bind(DeviceKind::keyboard, Action::replay_pause, GLFW_KEY_TAB);
    EXPECT_EQ(bindings.button(DeviceKind::keyboard, Action::next_weapon), GLFW_KEY_TAB)
        << "a replay has no weapons";
    Random random(7);
    for (int change = 0; change < 500; ++change) {
        const auto action = static_cast<Action>(random.below(action_count));
        const auto button = static_cast<int>(random.below(input::gamepad_button_count));
        bindings.bind(DeviceKind::gamepad, action, button);
        ASSERT_EQ(bindings.button(DeviceKind::gamepad, action), button);
        for (std::size_t pair = 0; pair < action_count * action_count; ++pair) {
            const auto one = static_cast<Action>(pair / action_count);
            const auto other = static_cast<Action>(pair % action_count);
            const int own = bindings.button(DeviceKind::gamepad, one);
            ASSERT_FALSE(one != other && work_together(one, other) && own != input::unbound &&
                         own == bindings.button(DeviceKind::gamepad, other));
        }
    }
}

TEST_F(InputMapping, AGamepadCanBeUnpluggedMidStrideAndPluggedInAgain) {
    const app::Input pushed{.gamepad = app::Gamepad{.axes = {0.0F, -1.0F, 0.1F, 0.0F, -1.0F, 1.0F}}};
    for (int time = 0; time < 2; ++time) {
        frame(pushed);
        const rules::Controls controls = mapper.next_controls();
        EXPECT_EQ(controls.forward, 127);
        EXPECT_EQ(controls.heading, rules::quarter_turn) << "a drifting stick turns nothing";
        EXPECT_TRUE(controls.down(Button::use_weapon));
        EXPECT_EQ(devices.in_use(), DeviceKind::gamepad);
        frame({});
        EXPECT_TRUE(devices.interrupted());
        EXPECT_EQ(mapper.next_controls(), rules::Controls{});
    }
}

TEST_F(InputMapping, AGamepadWorksMenusOneStepAPush) {
    app::Input input{.gamepad = app::Gamepad{}};
    input.gamepad->down[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = input.gamepad->down[GLFW_GAMEPAD_BUTTON_A] = true;
    frame(input);
    EXPECT_TRUE(devices.menu().accept);
    EXPECT_EQ(devices.menu().step, glm::ivec2(0, 1));
    frame(input);
    EXPECT_FALSE(devices.menu().accept);
    EXPECT_EQ(devices.menu().step, glm::ivec2(0));
}

TEST(TickClock, KeepsSixtyASecondAndNoBurstFollowsAStall) {
    game::TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 1440; ++frame) {
        ticks += clock.advance(1.0 / 144);
    }
    EXPECT_NEAR(ticks, 600, 1);
    EXPECT_LT(clock.advance(30.0), sim::event_delay_ticks);
    EXPECT_LE(clock.advance(1.0 / 144), 1);
    EXPECT_EQ(clock.advance(1.0, 0.0), 0);
    EXPECT_NEAR(clock.advance(0.2, 0.25), 3, 1);
    EXPECT_NEAR(clock.advance(0.05, 8.0, true), 24, 1) << "a fast-forward";
}

TEST(TickClock, IsBehindAfterSecondsOfSlowFramesButNotAfterAStall) {
    game::TickClock clock;
    const auto play = [&clock](double frames_a_second, int seconds) {
        for (int frame = 0; frame < frames_a_second * seconds; ++frame) {
            clock.advance(1.0 / frames_a_second);
        }
        return clock.is_behind();
    };
    clock.advance(30.0);
    EXPECT_FALSE(clock.is_behind());
    EXPECT_FALSE(play(15.0, 20)) << "four ticks a frame keep time";
    EXPECT_TRUE(play(8.0, 5));
    EXPECT_FALSE(play(60.0, 5));
}

TEST(Cameras, TheThirdPersonMovesInAtOnceForAWallAndEasesBack) {
    Level level = open_yard();
    build_wall(level, {0, 47}, {60, 48});
    const rules::Collider collider(level);
    view::CameraRig rig(view::CameraMode::third, {});
    const auto behind = [&](glm::vec2 at) {
        return at.y - rig.follow({.feet = {at, 0.0F}}, collider, 0.02F).eye.y;
    };
    const float free = behind({80, 50});
    EXPECT_GT(free, 3.0F);
    EXPECT_LT(behind({50, 50}), 2.0F);
    EXPECT_LT(behind({80, 50}), 2.5F);
    for (int frame = 0; frame < 150; ++frame) {
        behind({80, 50});
    }
    EXPECT_NEAR(behind({80, 50}), free, 0.01F);
}

TEST(Cameras, TheAerialOneZoomsSmoothlyFromTheWholeHordeToAFace) {
    const rules::Collider collider(open_yard(1000));
    view::CameraRig rig(view::CameraMode::aerial, {{100, 100}, {800, 900}});
    const view::CameraSubject subject{.feet = {500, 500, 0}, .aspect = 1.6F};
    render::Camera camera = rig.follow(subject, collider, 0.02F);
    int seen = 0;
    for (int degrees = 0; degrees < 360; ++degrees) {
        const float angle = glm::radians(static_cast<float>(degrees));
        const glm::vec3 point(450.0F + 200.0F * std::cos(angle), 500.0F + 200.0F * std::sin(angle), 0.0F);
        const glm::vec3 from_eye = point - camera.eye;
        seen += Frustum::of(camera.clip_from_relative(subject.aspect)).may_see({from_eye, from_eye}) ? 1 : 0;
    }
    EXPECT_EQ(seen, 360) << "it opens with the body of the horde in view";

    rig.zoom(-10.0F);
    camera = rig.follow(subject, collider, 10.0F);
    for (const glm::vec3 corner : {glm::vec3(100, 100, 0), glm::vec3(800, 100, 0), glm::vec3(800, 900, 0)}) {
        const glm::vec4 clip =
            camera.clip_from_relative(subject.aspect) * glm::vec4(corner - camera.eye, 1.0F);
        EXPECT_LE(std::max(std::abs(clip.x), std::abs(clip.y)), 1.001F * clip.w);
    }
    for (int frame = 0; frame < 300; ++frame) {
        rig.zoom(0.2F);
        const render::Camera next = rig.follow(subject, collider, 0.02F);
        EXPECT_LT(glm::distance(next.eye, camera.eye), 0.15F * camera.eye.z);
        camera = next;
    }
    EXPECT_LT(glm::distance(camera.eye, glm::vec3(500, 500, 1.5F)), 0.6F);
}

TEST(WorldSounds, AnExplosionOnThePlayersLeftIsLouderOnTheLeft) {
    rules::World world(open_yard(), 1, rules::Difficulty::normal);
    world.game_events = {
        {.kind = rules::EventKind::explosion, .position = {40, 50, 0}}};  // The player faces north.
    audio::Mixer mixer({.output = audio::MixerOutput::loopback});
    view::play_loops(world, mixer);
    view::play_events(world, mixer);
    mixer.update(0.02F);
    glm::vec2 energy(0.0F);
    for (const glm::vec2 frame : mixer.render(audio::loopback_frames_per_second / 4)) {
        energy += frame * frame;
    }
    EXPECT_GT(energy.x, 2.0F * energy.y);
}

}  // namespace
}  // namespace shamble::test
