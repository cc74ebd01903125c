#include "game/game.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

using Restarting = GpuTest;

TEST_F(Restarting, TenTimesLeavesMemoryFlatAndGivesTheSameRun) {
    const ScratchFolder folder;
    const game::Options options{
        .mode = &modes::horde,
        .level = folder.write("yard.json", R"({"format": "shamble-level", "version": 1, "size": [60, 60]})"),
        .autoplay = true};
    game::PreparedRun run = game::first_run(options);
    run.setup.zombies = 50;
    game::Game game(options, {});
    game.start(std::move(run));
    const auto play = [&] {
        game.restart();
        for (int tick = 0; tick < 10; ++tick) {
            game.tick({});
        }
        return game.session().state_hash();
    };

    play();
    const std::uint64_t hash = play();
    const std::size_t gpu_before = gpu::allocated_bytes();
    const std::size_t heap_before = heap_bytes();
    for (int restart = 0; restart < 10; ++restart) {
        EXPECT_EQ(play(), hash);
    }
    EXPECT_EQ(gpu::allocated_bytes(), gpu_before);
    EXPECT_LT(heap_bytes(), heap_before + 2'000'000);
}

TEST(SiegeClock, ItRunsOnFromDayThroughNightToASunThatIsJustUpAtTheLastFlight) {
    const auto air_at = [](int seconds) {
        return render::Atmosphere::at_hour(modes::siege.hour(60.0F * static_cast<float>(seconds)));
    };
    EXPECT_GT(air_at(0).to_sun.z, 0.3F);
    EXPECT_EQ(air_at(7 * 60).night, 1.0F);
    EXPECT_NEAR(air_at(11 * 60 + 45).to_sun.z, 0.1F, 0.09F);
    for (int seconds = 0; seconds < 2000; ++seconds) {
        const auto ticks = 60.0F * static_cast<float>(seconds);
        ASSERT_NEAR(modes::siege.hour(ticks + 60.0F) - modes::siege.hour(ticks), 0.025F, 0.0251F);
    }
    EXPECT_EQ(modes::horde.hour, nullptr);
    EXPECT_EQ(modes::story.hour, nullptr);
}

TEST_F(Restarting, AfterABreachDrawsTheWallWholeAgain) {
    const ScratchFolder folder;
    const game::Options options{
        .mode = &modes::sandbox,
        .level = folder.write("fence.json", R"({"format": "shamble-level", "version": 3, "size": [20, 3],
            "player_start": [2, 1.5], "spawn_areas": [{"box": [[8, 0], [11, 3]]}], "lights": [{"position": [1, 1, 1]}],
            "walls": [{"box": [[7, 0], [8, 3]], "strength": 1}]})"),
        .eye = glm::vec3(4.0F, 1.5F, 1.5F),
        .look_at = glm::vec3(7.0F, 1.5F, 1.5F),
        .channel = render::Channel::depth,
        .screenshot = folder / "depth.png"};
    game::PreparedRun run = game::first_run(options);
    run.setup.zombies = 4;
    game::Game game(options, render::Quality::of(render::QualityLevel::low));
    game.start(std::move(run));
    const auto picture = [&] {
        game.conclude({.size = {32, 32}});
        return load_image(folder / "depth.png").pixels;
    };

    const auto whole = picture();
    while (game.world().stats.broken_cells == 0 && game.world().tick < 1200) {
        game.tick({});
    }
    EXPECT_NE(picture(), whole);
    game.restart();
    EXPECT_EQ(picture(), whole);
}

}  // namespace
}  // namespace shamble::test
