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

}  // namespace
}  // namespace shamble::test
