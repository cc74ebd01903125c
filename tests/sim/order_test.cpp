// Orders, groups without goals, and whom a noise or the player draws.
#include "core/error.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Orders : public CrowdTest {
protected:
    /// 100 walkers in the west, in a group without goals. Group 0 heads for the east.
    Orders() { trial.add(sim::Kind::walker, 1, {{2.0F, 2.0F}, {22.0F, 22.0F}}, {10, 10}); }

    Trial trial{
        field({100.0F, 24.0F}),
        {.tuning = sim::preset("siege"), .free_speed = 6.0F, .goals = {{95.0F, 12.0F}}, .groups = {{}}}};
};

TEST_F(Orders, ThoseWhoseIdsAreNamedSetOffAndTheRestStay) {
    // The rest stray 5 m at most, and the named have time to find a way through them.
    trial.definition.tuning.behaviour.wander_speed = 0.1F;
    sim::Crowd crowd = start(trial);
    crowd.tick({.orders = {{.group = 0, .first_id = 20, .last_id = 49}}});
    run(crowd, 480);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        const bool named = zombie.id >= 20 && zombie.id <= 49;
        EXPECT_EQ(zombie.group, named ? 0 : 1) << zombie.id;
        EXPECT_EQ(zombie.position.x > 30.0F, named) << zombie.id;
    }
}

TEST_F(Orders, ThoseInAnAreaLeaveAsArrivalsInEitherKernelsAndAtAnyRate) {
    const Rectangle area{{0.0F, 0.0F}, {12.0F, 24.0F}};
    trial.definition.full_rate_range = 20.0F;
    trial.level.player_start = {95.0F, 12.0F};
    std::vector<std::uint64_t> hashes;
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        sim::Crowd crowd = start(trial);
        const sim::Events events = events_of_tick(crowd, {.orders = {{.area = area, .leaves = true}}});
        EXPECT_EQ(events.arrivals, 50);
        EXPECT_EQ(events.alive, 50);
        EXPECT_EQ(events.kills, 0);
        run(crowd, 100);
        EXPECT_EQ(crowd.snapshot().size(), 50);
        hashes.push_back(crowd.state_hash());
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST_F(Orders, AnOrderAndANoiseReachOnlyTheirSides) {
    trial.add(sim::Kind::civilian, sim::no_group, {{70.0F, 2.0F}, {80.0F, 22.0F}}, {3, 3}, sim::State::idle);
    sim::Crowd crowd = start(trial);
    crowd.tick({.noises = {{{75.0F, 12.0F}, 50.0F, sim::only_side(0)}},
                .orders = {{.sides = sim::only_side(0), .leaves = true}}});
    run(crowd, 30);
    EXPECT_EQ(crowd.alive(), 9);
    run(crowd, 20);
    const sim::DensityMap map = *crowd.tick().density;
    std::array<std::uint32_t, 2> by_side{};
    for (std::size_t square = 0; square < map.zombies.size(); ++square) {
        by_side[0] += map.count_with(sim::only_side(0), square);
        by_side[1] += map.count_with(sim::only_side(1), square);
    }
    EXPECT_EQ(by_side, (std::array<std::uint32_t, 2>{0, 9}));
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::idle), 9);
}

TEST_F(Orders, AreRefusedForAnUnknownGroupOrAPlainCrowd) {
    EXPECT_THROW(start(trial).tick({.orders = {{.group = 2}}}), InputError);
    EXPECT_THROW(start(Trial{field({9.0F, 9.0F}), {.capacity = 1}}).tick({.orders = {{}}}), InputError);
}

TEST_F(Orders, HuntersLeaveTheirRouteForAPlayerBesideIt) {
    trial.agents.clear();
    trial.add(sim::Kind::walker, 0, {{2.0F, 11.0F}, {4.0F, 13.0F}}, {1, 1});
    sim::Crowd crowd = start(trial);
    EXPECT_GT(totals_over(crowd, 600, {.player = glm::vec2(30.0F, 20.0F), .goals = {{95.0F, 12.0F}}}).bites,
              0);
}

}  // namespace
}  // namespace shamble::test
