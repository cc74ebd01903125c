#include "game/pilot.hpp"

#include "game/ui/toolbar.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::test {
namespace {

using rules::Tool;

/// In the sandbox, on open ground with the player in its middle.
class ToyBox : public GpuTest {
protected:
    void start() {
        game::PreparedRun run = game::first_run(options);
        run.setup.zombies = 0;
        game.emplace(options, render::Quality::of(render::QualityLevel::low));
        game->start(std::move(run));
        pilot.emplace(*game);
    }

    /// Frames of a twentieth of a second, with a tick in each. Returns the uses of tools.
    std::vector<rules::ToolUse> frames(const app::Input& input, int count = 1) {
        std::vector<rules::ToolUse> uses;
        for (int frame = 0; frame < count; ++frame) {
            devices.update(input, viewpoint.seconds);
            pilot->steer(devices, {}, pointer, viewpoint);
            const rules::Controls controls = pilot->next_controls();
            game->tick(controls);
            game->aim(viewpoint);
            if (controls.use.tool != Tool::none) {
                uses.push_back(controls.use);
            }
        }
        return uses;
    }

    void push(int button) {
        app::Input input{.gamepad = app::Gamepad{}};
        input.gamepad->down[button] = true;
        frames(input);
        frames({.gamepad = app::Gamepad{}}, 10);
    }

    std::vector<rules::ToolUse> press(int key) {
        app::Input input;
        input.pressed[key] = true;
        return frames(input);
    }

    std::size_t slot_of(Tool tool) const {
        const std::span tools = game->world().toolbox.tools;
        return std::ranges::find(tools, tool) - tools.begin();
    }

    void click_on(Tool tool) {
        pointer.position = {0.0F, 650.0F};
        while (ui::tool_slot_at(pointer.canvas_size, game->world().toolbox.tools.size(), pointer.position) !=
               slot_of(tool)) {
            ASSERT_LT(++pointer.position.x, pointer.canvas_size.x);
        }
        EXPECT_TRUE(press(GLFW_MOUSE_BUTTON_LEFT).empty())
            << "a click on the toolbar builds nothing behind it";
    }

    ScratchFolder folder;
    game::Options options{
        .mode = &modes::sandbox,
        .level = folder.write("yard.json", R"({"format": "shamble-level", "version": 1, "size": [120, 120],
                                               "player_start": [60, 60], "lights": [{"position": [1, 1, 4]}]})")};
    std::optional<game::Game> game;
    std::optional<game::Pilot> pilot;
    input::Devices devices;
    game::Pointer pointer{.canvas_size = {1280.0F, 720.0F}};
    game::Viewpoint viewpoint{.size = {1280, 720}, .seconds = 0.05F};
};

TEST_F(ToyBox, AGamepadAloneGoesUpMovesBuildsATurretAndDropsBackWhileTheBodyStandsStill) {
    start();
    push(GLFW_GAMEPAD_BUTTON_B);
    for (std::size_t slot = 0; slot < slot_of(Tool::turret); ++slot) {
        push(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER);
    }
    frames({.gamepad = app::Gamepad{.axes = {1.0F, 0.0F, 0.0F, 0.0F, -1.0F, -1.0F}}}, 4);
    push(GLFW_GAMEPAD_BUTTON_A);

    const rules::World& world = game->world();
    ASSERT_EQ(world.entities.all<rules::Defence>().size(), 1);
    const auto& [entity, defence] = *world.entities.all<rules::Defence>().begin();
    EXPECT_EQ(defence.tool, Tool::turret);
    EXPECT_GT(world.entities.get<rules::Place>(entity).position.x, 65.0F) << "the player faces north";
    EXPECT_NEAR(world.entities.get<rules::Place>(entity).position.y, 60.0F, 1.0F);
    EXPECT_EQ(world.own<rules::Place>().ground(), glm::vec2(60.0F));
    push(GLFW_GAMEPAD_BUTTON_B);
    EXPECT_LT(game->look().camera.eye.z, 5.0F);
}

TEST_F(ToyBox, AHeldButtonPaintsAboutTenTimesASecondButBuildsOnce) {
    start();
    press(GLFW_KEY_B);
    frames({}, 10);
    EXPECT_FALSE(pilot->captures_mouse());
    app::Input held;
    held.down[GLFW_MOUSE_BUTTON_LEFT] = true;
    const auto hold_for_a_second = [&](Tool tool) {
        click_on(tool);
        pointer.position = {800.0F, 300.0F};
        EXPECT_TRUE(frames(held, 3).empty()) << "nor does a drag from it";
        const std::size_t first = press(GLFW_MOUSE_BUTTON_LEFT).size();
        return first + frames(held, 19).size();
    };
    EXPECT_NEAR(hold_for_a_second(Tool::civilians), 10, 2);
    EXPECT_EQ(hold_for_a_second(Tool::lure), 1);
    EXPECT_GT(game->world().toolbox.heads.civilians, 0);
}

TEST_F(ToyBox, APauseGoesBackToTheSpeedThatItInterrupted) {
    start();
    press(GLFW_KEY_Z);
    const float slow = pilot->rate();
    EXPECT_TRUE(slow > 0.0F && slow < 1.0F);
    press(GLFW_KEY_X);
    EXPECT_EQ(pilot->rate(), 0.0F);
    press(GLFW_KEY_X);
    EXPECT_EQ(pilot->rate(), slow);
    for (int time = 0; time < 5; ++time) {
        press(GLFW_KEY_C);
    }
    EXPECT_GT(pilot->rate(), 1.0F);
}

}  // namespace
}  // namespace shamble::test
