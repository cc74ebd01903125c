#include "game/ui/offscreen.hpp"
#include "game/ui/screens.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::test {
namespace {

constexpr int pad_a = GLFW_GAMEPAD_BUTTON_A;
constexpr int pad_b = GLFW_GAMEPAD_BUTTON_B;
constexpr int pad_up = GLFW_GAMEPAD_BUTTON_DPAD_UP;
constexpr int pad_down = GLFW_GAMEPAD_BUTTON_DPAD_DOWN;
constexpr int pad_right = GLFW_GAMEPAD_BUTTON_DPAD_RIGHT;

class Menus : public GpuTest {
protected:
    /// Presses a gamepad's buttons in turn, and returns what the last one asked for.
    ui::MenuRequest push(std::initializer_list<int> buttons) {
        ui::MenuRequest request = ui::MenuRequest::none;
        const gpu::Texture picture("backdrop", {});
        ui::Offscreen().draw(picture.name(), {32, 18}, [&](ui::Canvas& canvas) {
            for (const int button : buttons) {
                app::Input input{.gamepad = app::Gamepad{}};
                devices.update(input, 0.01F);
                input.gamepad->down[button] = true;
                devices.update(input, 0.01F);
                request = screens.show(canvas, devices, mixer);
            }
        });
        return request;
    }

    ScratchFolder folder;
    store::Profile profile{folder.path(), folder.path()};
    ui::Screens screens{profile};
    input::Devices devices;
    audio::Mixer mixer{{.output = audio::MixerOutput::none}};
};

TEST_F(Menus, AGamepadChoosesTheDifficultyAndTheHordeAndStarts) {
    screens.show_title({.suitable = 2000, .largest = 10'000});
    EXPECT_EQ(push({pad_down, pad_right, pad_down, pad_right, pad_up, pad_up, pad_a}),
              ui::MenuRequest::start);
    EXPECT_EQ(screens.chosen_mode().name, "siege");
    EXPECT_EQ(profile.settings.difficulty, rules::Difficulty::hard);
    EXPECT_EQ(profile.settings.zombies, 5000);
    push({pad_down, pad_down, pad_right, pad_right});
    EXPECT_EQ(profile.settings.zombies, 500) << "after the largest that the level holds comes the smallest";
}

TEST_F(Menus, AButtonIsReboundFromThePauseAndKept) {
    screens.pause();
    push({pad_down, pad_down, pad_a, pad_a, pad_right, pad_down, pad_a, pad_b});
    EXPECT_TRUE(screens.holds_game());
    push({pad_b, pad_b, pad_b});
    EXPECT_FALSE(screens.showing());
    const store::Profile reloaded(folder.path(), folder.path());
    EXPECT_EQ(reloaded.settings.input.bindings.button(input::DeviceKind::gamepad, input::Action::sprint),
              pad_b);
}

TEST_F(Menus, ASavedSiegeIsOfferedFirst) {
    screens.show_title({}, "Find your wife", true);
    EXPECT_EQ(push({pad_a}), ui::MenuRequest::resume_siege);
    EXPECT_EQ(push({pad_down, pad_a}), ui::MenuRequest::resume_story);
}

TEST_F(Menus, AReplayIsChosenFromTheTitle) {
    screens.show_title({});
    EXPECT_EQ(push({pad_up, pad_up, pad_up, pad_up, pad_a}), ui::MenuRequest::list_replays);
    screens.show_replays({{.file = "latest", .mode = "siege"}, {.file = "earlier", .mode = "story"}});
    EXPECT_EQ(push({pad_down, pad_a}), ui::MenuRequest::watch);
    EXPECT_EQ(screens.chosen_replay(), "earlier");
}

TEST_F(Menus, OnePressOnTheSummaryPlaysAgain) {
    screens.show_summary({});
    EXPECT_EQ(push({pad_b}), ui::MenuRequest::none);
    EXPECT_EQ(push({pad_a}), ui::MenuRequest::restart);
}

}  // namespace
}  // namespace shamble::test
