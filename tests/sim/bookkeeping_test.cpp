// Counts, hashes, limits and refusals.
#include <numeric>

#include "core/random.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Bookkeeping : public CrowdTest {
protected:
    std::uint64_t siege_hash(std::uint64_t seed, std::optional<float> full_rate_range = {}) {
        scenes::Scene scene = scenes::siege(2000, seed);
        scene.definition.full_rate_range = full_rate_range;
        sim::Crowd crowd = start(scene);
        while (crowd.ticks() < 300) {
            crowd.tick(scene.script(crowd.ticks()));
        }
        return crowd.state_hash();
    }
};

// benchmarks/check pins the hash itself, under both kernels and with other workgroups.
TEST_F(Bookkeeping, ASiegesHashFollowsItsSeedButNotAFullRateRangeThatNobodyIsBeyond) {
    const std::uint64_t plain = siege_hash(1);
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        EXPECT_EQ(siege_hash(1, 100.0F), plain);
    }
    EXPECT_NE(siege_hash(2), plain);
}

TEST_F(Bookkeeping, TheHashSeesTheSmallestShift) {
    const auto hash_at = [this](float x) {
        return start({field({4.0F, 4.0F}), {}, walkers_at({{x, 1.0F}})}).state_hash();
    };
    EXPECT_NE(hash_at(1.0F), hash_at(1.0F + 1.0F / 65536));
}

TEST_F(Bookkeeping, CountsAreExactAtAwkwardSizes) {
    for (const std::uint32_t count : {0, 1, 127, 129, 8193}) {
        const scenes::Scene scene = scenes::open(count);
        sim::Crowd crowd = start(scene);
        run(crowd, 3);
        const Zombies zombies = crowd.snapshot();
        EXPECT_EQ(crowd.alive(), count);
        EXPECT_EQ(crowd.textures().most, count);
        ASSERT_EQ(zombies.size(), count);
        for (std::uint32_t id = 0; id < count; ++id) {
            ASSERT_EQ(zombies[id].id, id);
        }
    }
}

TEST_F(Bookkeeping, EventsComeAFixedNumberOfTicksLate) {
    sim::Crowd crowd(field({10.0F, 10.0F}), {.capacity = 100}, timer);
    EXPECT_FALSE(crowd.tick({.spawns = {{.area = {{1.0F, 1.0F}, {9.0F, 9.0F}}, .count = 7}}}).tick);
    for (int tick = 1; tick < sim::event_delay_ticks; ++tick) {
        EXPECT_FALSE(crowd.tick().tick);
    }
    const sim::Events first = crowd.tick();
    EXPECT_EQ(first.tick, 0U);
    EXPECT_EQ(first.spawned, 7U);
    EXPECT_EQ(first.alive, 7U);
}

TEST_F(Bookkeeping, SpawnsStopAtTheCapacityAndKeepOffWallsAndSealedGround) {
    Level level = field({30.0F, 10.0F});
    add_wall(level, {20.0F, 0.0F}, {22.0F, 10.0F});
    sim::Crowd crowd(level, {.capacity = 300}, timer);
    const Rectangle sealed{{20.0F, 0.0F}, level.size()};
    EXPECT_EQ(events_of_tick(crowd, {.spawns = {{.area = sealed, .count = 50}}}).spawned, 0U);
    const sim::Commands spawn{.spawns = {{.area = {{-5.0F, -5.0F}, {35.0F, 15.0F}}, .count = 200}}};
    EXPECT_EQ(events_of_tick(crowd, spawn).spawned, 200U);
    EXPECT_EQ(events_of_tick(crowd, spawn).spawned, 100U);
    EXPECT_EQ(events_of_tick(crowd, spawn).spawned, 0U);
    EXPECT_EQ(count_within(crowd.snapshot(), {{0.24F, 0.24F}, {19.76F, 9.76F}}), 300);
}

TEST_F(Bookkeeping, ASpawnMayAskForSealedGroundButNeverForAWall) {
    Level level = field({30.0F, 10.0F});
    add_wall(level, {20.0F, 0.0F}, {22.0F, 10.0F});
    sim::Crowd crowd(level, {.capacity = 50}, timer);
    run(crowd, 1, {.spawns = {{.area = {{20.0F, 0.0F}, level.size()}, .count = 50, .sealed_too = true}}});
    EXPECT_EQ(count_within(crowd.snapshot(), {{22.0F, 0.0F}, level.size()}), 50);
}

TEST_F(Bookkeeping, RandomCommandsKeepTheCountsExactAndEveryoneOutOfWalls) {
    Level level = field({40.0F, 40.0F});
    sim::Crowd crowd(level, {.capacity = 500, .exit_radius = 1.0F}, timer);
    Random random(3);
    const auto anywhere = [&random] {
        return glm::vec2{random.between(-2.0F, 42.0F), random.between(-2.0F, 42.0F)};
    };
    std::int64_t expected = 0;
    for (int tick = 0; tick < 1000; ++tick) {
        const glm::vec2 spot = anywhere();
        sim::Commands commands{.player = anywhere(), .spawns = {{{spot, spot + 3.0F}, random.below(8)}}};
        commands.blasts.assign(random.below(8) / 7, {anywhere(), 6.0F, {150, 10.0F}});
        commands.fires.assign(random.below(30) / 29, {{anywhere(), 4.0F}});
        commands.freezes.assign(random.below(30) / 29, {{anywhere(), 4.0F}});
        commands.rays = {{anywhere(), anywhere() - 20.0F, 30.0F, {50, 3.0F}}};
        commands.obstacles = {{level.cell_at(spot), {2, 2}, random.below(6) == 0}};
        const glm::vec2 corner(commands.obstacles[0].first_cell);
        (commands.obstacles[0].solid ? add_wall : clear_wall)(level, corner, corner + 2.0F);

        const sim::Events events = events_of_tick(crowd, commands);
        expected += std::int64_t{events.spawned} - events.kills - events.arrivals;
        const Zombies zombies = crowd.snapshot();
        ASSERT_EQ(events.alive, expected);
        ASSERT_EQ(std::ssize(zombies) - count_in_state(zombies, sim::State::dying), expected) << tick;
        ASSERT_LE(zombies.size(), crowd.textures().most);
        ASSERT_EQ(count_in_walls(level, zombies, 0.0F), 0) << tick;
    }
    EXPECT_GT(expected, 100);
}

TEST_F(Bookkeeping, TheDensityMapCountsEachZombieInItsSquare) {
    Trial trial{field({40.0F, 20.0F}), {.free_speed = 0.0F}};
    add_block(trial.agents, {{8.0F, 4.0F}, {16.0F, 8.0F}}, {10, 5});
    sim::Crowd crowd = start(trial);
    run(crowd, 30);
    const sim::DensityMap map = *crowd.tick().density;
    ASSERT_EQ(map.cells, glm::ivec2(10, 5));
    EXPECT_EQ(map.zombies[12], 25U);
    EXPECT_EQ(map.zombies[13], 25U);
    EXPECT_EQ(std::accumulate(map.zombies.begin(), map.zombies.end(), 0U), 50U);
}

TEST_F(Bookkeeping, TheFarCornerOfTheLargestWorldIsLikeAnyOtherPlace) {
    Trial trial{field({8192.0F, 8192.0F}, 32.0F), {.goals = {{8190.0F, 8190.0F}}}};
    add_block(trial.agents, {{8170.0F, 8170.0F}, {8190.0F, 8190.0F}}, {20, 20});
    add_block(trial.agents, {{0.0F, 0.0F}, {20.0F, 20.0F}}, {20, 20});
    sim::Crowd crowd = start(trial);
    run(crowd, 15 * sim::ticks_per_second);
    const Zombies zombies = crowd.snapshot();
    EXPECT_GT(count_within(zombies, {{8178.0F, 8178.0F}, {8192.0F, 8192.0F}}), 350);
    EXPECT_EQ(count_within(zombies, {{0.0F, 0.0F}, {5.0F, 5.0F}}), 0);
    EXPECT_EQ(count_in_walls(trial.level, zombies, 0.24F), 0);
    EXPECT_EQ(share_nearer_than(zombies, 0.35F), 0.0F);
}

TEST_F(Bookkeeping, BadCommandsAreRefusedAndChangeNothing) {
    sim::Crowd crowd = start({field({10.0F, 10.0F}), {.capacity = 2}, walkers_at({{1.0F, 1.0F}})});
    const std::uint64_t before = crowd.state_hash();
    const float not_a_number = std::nanf("");
    EXPECT_THAT([&] { crowd.tick({.player = glm::vec2(not_a_number)}); },
                is_refused_with("player", "finite"));
    EXPECT_THAT([&] { crowd.tick({.rays = std::vector<sim::Ray>(1025)}); },
                is_refused_with("1025 rays", "1024"));
    EXPECT_THAT([&] { crowd.tick({.noises = std::vector<sim::Noise>(257)}); }, is_refused_with("257", "256"));
    EXPECT_THAT([&] { crowd.tick({.spawns = {{.count = 1}}}); }, is_refused_with("no area"));
    EXPECT_THAT([&] { crowd.place(walkers_at({{11.0F, 1.0F}})); }, is_refused_with("agent 0", "outside"));
    EXPECT_THAT(
        [&] {
            crowd.place(walkers_at({{2.0F, 1.0F}, {3.0F, 1.0F}}));
        },
        is_refused_with("limit is 1"));
    EXPECT_EQ(crowd.ticks(), 0U);
    EXPECT_EQ(crowd.state_hash(), before);
}

TEST_F(Bookkeeping, BadDefinitionsAreRefused) {
    const Level level = field({10.0F, 10.0F});
    EXPECT_THAT([&] { start(Trial{level, {.workgroup_size = 5000}}); }, is_refused_with("workgroup", "1024"));
    EXPECT_THAT([&] { start(Trial{level, {.free_speed = -1.0F}}); }, is_refused_with("speed"));
    for (const float range : {-1.0F, std::nanf("")}) {
        EXPECT_THAT(
            [&] {
                start(Trial{level, {.full_rate_range = range}});
            },
            is_refused_with("full-rate range"));
    }
    EXPECT_THAT([&] { start(Trial{level, {.capacity = 4'000'000'000}}); }, is_refused_with("limit"));
    sim::CrowdDefinition tuned;
    tuned.tuning.kinds[2].health = 70'000;
    EXPECT_THAT([&] { start(Trial{level, tuned}); }, is_refused_with("health", "70000", "65535"));
    tuned = {};
    tuned.tuning.kinds[0].speed = std::nanf("");
    EXPECT_THAT([&] { start(Trial{level, tuned}); }, is_refused_with("speed", "nan"));
    tuned = {.horde = {{.area = {{1, 1}, {2, 2}}, .count = 1, .kind = static_cast<sim::Kind>(3)}}};
    EXPECT_THAT([&] { start(Trial{level, tuned}); }, is_refused_with("kind number 3"));
    EXPECT_THAT([] { sim::preset("ghoul"); }, is_refused_with("ghoul", "pedestrian, siege, zombie"));
}

TEST_F(Bookkeeping, AHordeTooLargeForTheDeviceIsRefusedWithTheSizeThatFits) {
    if (!gpu::device().software) {
        GTEST_SKIP() << "a real GPU may have the room";
    }
    EXPECT_THAT([this] { start(scenes::open(90'000'000)); },
                testing::ThrowsMessage<DeviceError>(testing::HasSubstr("has room for")));
}

}  // namespace
}  // namespace shamble::test
