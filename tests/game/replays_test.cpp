#include "game/last_runs.hpp"
#include "game/photos.hpp"
#include "game/spectator.hpp"
#include "game/ui/replay_bar.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::test {
namespace {

class Replays : public GpuTest {
protected:
    /// As the window does, with a player who walks and turns. Returns the state at the end.
    std::uint64_t play(game::PreparedRun run, int ticks) {
        run.setup.zombies = run.setup.saved ? run.setup.zombies : 40;
        game.start(std::move(run));
        last_runs.begin(game.run());
        for (int tick = 0; tick < ticks; ++tick) {
            last_runs.add(game.tick({.forward = 127, .heading = static_cast<rules::Heading>(90 * tick)}),
                          game.world());
        }
        return game.session().state_hash();
    }

    std::uint64_t watch(const store::KeptReplay& replay) {
        game.start(game::watched_run(replay.file));
        last_runs.begin(game.run());
        while (!game.replay_has_run_out()) {
            last_runs.add(game.tick({}), game.world());
        }
        EXPECT_FALSE(game.out_of_ticks()) << "it waits at its end";
        return game.session().state_hash();
    }

    ScratchFolder folder;
    game::Options options{
        .level = folder.write("yard.json", R"({"format": "shamble-level", "version": 1, "size": [60, 60]})")};
    game::Game game{options, render::Quality::of(render::QualityLevel::low)};
    game::LastRuns last_runs{folder / "replays"};
};

TEST_F(Replays, RunsThatAreLeftOrResumedAreKeptAndWatchingAddsNone) {
    const std::uint64_t left = play(game::new_run(options, modes::horde), 130);
    play(game::new_run({}, modes::siege, 1), 20);
    game::save_run(folder / "siege.json", game.run().setup, game.run().level, game.session());
    const std::uint64_t resumed = play(game::loaded_run(folder / "siege.json"), 30);
    last_runs.finish();

    const std::vector<store::KeptReplay> kept = last_runs.list();
    ASSERT_EQ(kept.size(), 3U);
    EXPECT_EQ(kept[0].mode, "siege");
    EXPECT_EQ(kept[2].mode, "horde");
    EXPECT_EQ(kept[2].seconds, 3);
    EXPECT_EQ(kept[2].outcome, rules::RunOutcome::playing);
    EXPECT_EQ(watch(kept[0]), resumed);
    EXPECT_EQ(watch(kept[2]), left);
    last_runs.finish();
    EXPECT_EQ(last_runs.list().size(), 3U);
    EXPECT_THAT(last_runs.take_notices(), testing::IsEmpty());
}

TEST_F(Replays, AFolderThatCannotBeWrittenIsOnlyANotice) {
    folder.write("replays", "a file in the way");
    play(game::new_run(options, modes::horde), 2);
    last_runs.finish();
    EXPECT_THAT(last_runs.take_notices(), testing::ElementsAre(testing::HasSubstr("replay is not kept")));
    EXPECT_THAT(last_runs.list(), testing::IsEmpty());
}

TEST_F(Replays, AGamepadAndAMouseSetTheSpeedAndFlyTheCamera) {
    play(game::new_run(options, modes::horde), 2);
    last_runs.finish();
    game.start(game::watched_run(last_runs.list().at(0).file));
    game::Spectator spectator(game);
    game::Viewpoint viewpoint{.seconds = 0.1F};
    game::Pointer pointer{.canvas_size = {1280.0F, 720.0F}};
    input::Devices devices;
    const auto frame = [&](const app::Input& input) {
        devices.update({}, viewpoint.seconds);
        devices.update(input, viewpoint.seconds);
        game.aim(viewpoint);
        const std::optional<input::Action> asked = spectator.steer(devices, {}, pointer, viewpoint);
        game.aim(viewpoint);
        return asked;
    };
    const auto push = [&](int button) { return frame({.gamepad = app::Gamepad{.down = 1U << button}}); };

    push(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
    EXPECT_EQ(spectator.rate(), 0.5F);
    push(GLFW_GAMEPAD_BUTTON_A);
    EXPECT_EQ(spectator.rate(), 0.0F);
    EXPECT_EQ(push(GLFW_GAMEPAD_BUTTON_LEFT_THUMB), input::Action::photo);
    pointer.position = {564.0F, 690.0F};
    ASSERT_EQ(ui::replay_button_at(pointer.canvas_size, pointer.position), input::Action::replay_faster);
    for (int click = 0; click < 9; ++click) {
        frame({.pressed = 1U << GLFW_MOUSE_BUTTON_LEFT});
    }
    EXPECT_EQ(spectator.rate(), 8.0F);

    push(GLFW_GAMEPAD_BUTTON_Y);
    const render::Camera before = game.look().camera;
    frame({.gamepad = app::Gamepad{.axes = {0.0F, -1.0F, 0.0F, 0.0F, -1.0F, -1.0F}}});
    EXPECT_GT(glm::dot(game.look().camera.eye - before.eye, before.forward), 0.25F);
    EXPECT_NEAR(glm::dot(game.look().camera.forward, before.forward), 1.0F, 1e-5F);
    push(GLFW_GAMEPAD_BUTTON_Y);
    EXPECT_FALSE(viewpoint.camera);
}

TEST(Photos, NeverReplaceOneAnotherAndSayWhereTheyAreOrWhyNot) {
    const ScratchFolder folder;
    game::BackgroundWrites writes;
    for (int width = 1; width <= 5; ++width) {
        game::save_photo(Image(width, 1), folder / "photos", writes);
    }
    game::save_photo(Image(1, 1), folder.write("blocked", "a file in the way"), writes);
    writes.wait();
    const std::vector<std::string> messages = writes.take_messages();
    ASSERT_EQ(messages.size(), 6U);
    for (int width = 1; width <= 5; ++width) {
        const std::string& message = messages[width - 1];
        EXPECT_EQ(load_image(message.substr(message.find(folder.path().string()))).width, width);
    }
    EXPECT_THAT(messages.back(), testing::HasSubstr("not saved"));
}

}  // namespace
}  // namespace shamble::test
