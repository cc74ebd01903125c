// Floors, ledges, piles and heaps of corpses.
#include <algorithm>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

constexpr int one_second = sim::ticks_per_second;
constexpr Cell climbable_wall(std::uint8_t steps) {
    return {.wall = steps, .blocks_walking = true, .blocks_sight = true, .climbable = true};
}

float highest_of(const Zombies& zombies) {
    return std::ranges::max(zombies, {}, &sim::Zombie::height).height;
}

class Heights : public CrowdTest {
protected:
    /// A wall of 4 m runs north at x = 30, with the goal beyond it.
    static Trial siege_of_wall(const Rectangle& horde, glm::ivec2 count, float width = 24.0F) {
        Trial trial{field({50.0F, width}), {.capacity = 2000, .goals = {{47.0F, 0.5F * width}}}};
        trial.build({30.0F, 0.0F}, {31.0F, width}, climbable_wall(16));
        trial.add(sim::Kind::walker, 0, horde, count);
        return trial;
    }

    /// Everyone is on the floor, on others, or on their way up or down.
    static void expect_none_afloat_or_in_walls(const Terrain& terrain, const Zombies& zombies) {
        for (const sim::Zombie& zombie : zombies) {
            const auto floor =
                static_cast<float>(terrain.at(terrain.cell_at(zombie.position)).top()) * wall_height_step;
            ASSERT_GE(zombie.height, floor - 0.5F) << zombie.id << " is in a wall";
            const bool moves = zombie.state == sim::State::climbing || zombie.state == sim::State::falling ||
                               zombie.state == sim::State::dying;
            const auto bears = [&](const sim::Zombie& other) {
                return other.height < zombie.height && other.height > zombie.height - 2.1F &&
                       glm::distance(other.position, zombie.position) < 0.9F;
            };
            const bool leaves_a_ledge =
                terrain.at(terrain.cell_at(zombie.position - glm::vec2(0.2F, 0.0F))).top() > 0;
            ASSERT_TRUE(moves || leaves_a_ledge || zombie.height <= floor + 0.6F ||
                        std::ranges::any_of(zombies, bears))
                << zombie.id << " is afloat at " << zombie.position.x << ", " << zombie.height;
        }
    }
};

TEST_F(Heights, StairsLeadOntoAPlatformAndItsEdgeDoesNot) {
    for (const float cell_size : {0.1F, 1.0F}) {
        Trial trial{field({20.0F, 12.0F}, cell_size),
                    {.free_speed = 3.0F, .goals = {{12.0F, 2.0F}}},
                    walkers_at({{8.0F, 2.0F}})};
        trial.build({10.0F, 0.0F}, {20.0F, 12.0F}, {.floor = 8});
        for (int stair = 1; stair < 4; ++stair) {
            trial.build({6 + stair, 10.0F}, {7 + stair, 12.0F},
                        {.floor = static_cast<std::uint8_t>(2 * stair)});
        }
        sim::Crowd crowd = start(trial);
        sim::Zombie last = crowd.snapshot().at(0);
        float furthest_north = 0.0F;
        while (crowd.ticks() < 10UL * one_second) {
            crowd.tick();
            const sim::Zombie now = crowd.snapshot().at(0);
            ASSERT_LT(std::abs(now.height - last.height), 0.1F) << "at tick " << crowd.ticks();
            furthest_north = std::max(furthest_north, now.position.y);
            last = now;
        }
        EXPECT_GT(furthest_north, 10.0F);
        EXPECT_LT(glm::distance(last.position, trial.definition.goals[0]), 0.3F);
        EXPECT_EQ(last.height, 2.0F);
    }
}

TEST_F(Heights, AFallTakesAsLongAsGravitySaysAndAHighOneKills) {
    for (const int metres : {4, 12}) {
        Trial trial{field({20.0F, 4.0F}),
                    {.goals = {{18.0F, 2.0F}}, .lists_kills = true},
                    walkers_at({{4.0F, 2.0F}})};
        trial.build({0.0F, 0.0F}, {5.0F, 4.0F}, {.floor = static_cast<std::uint8_t>(4 * metres)});
        sim::Crowd crowd = start(trial);
        EXPECT_EQ(crowd.snapshot().at(0).height, metres);
        int falling = 0;
        std::vector<sim::Kill> killed;
        for (int tick = 0; tick < 3 * one_second; ++tick) {
            std::ranges::copy(events_of_tick(crowd).killed, std::back_inserter(killed));
            falling += count_in_state(crowd.snapshot(), sim::State::falling);
        }
        EXPECT_NEAR(falling, one_second * std::sqrt(2.0F * metres / 9.81F), 3.0F);
        EXPECT_EQ(crowd.snapshot().at(0).height, 0.0F);
        ASSERT_EQ(killed.size(), metres == 12 ? 1U : 0U);
        EXPECT_TRUE(killed.empty() || killed[0].cause == sim::Cause::fall);
    }
}

TEST_F(Heights, OneZombieGetsOverALowWallOnlyIfItIsClimbable) {
    for (const float cell_size : {0.1F, 0.5F}) {
        for (const bool climbable : {true, false}) {
            Trial trial{field({12.0F, 4.0F}, cell_size),
                        {.goals = {{9.0F, 2.0F}}, .heights = true},
                        walkers_at({{3.0F, 2.0F}})};
            trial.build({5.0F, 0.0F}, {5.5F, 4.0F}, climbable ? climbable_wall(5) : Cell::wall_of(5));
            sim::Crowd crowd = start(trial);
            run(crowd, 8 * one_second);
            const sim::Zombie zombie = crowd.snapshot().at(0);
            EXPECT_EQ(zombie.position.x > 8.5F, climbable) << "cells of " << cell_size;
            EXPECT_EQ(zombie.height, 0.0F);
        }
    }
}

TEST_F(Heights, AHordeHeapsIntoASlopeAndSpillsOverAWall) {
    const Trial trial = siege_of_wall({{2.0F, 0.0F}, {29.0F, 24.0F}}, {45, 44});
    const Terrain terrain = trial.terrain();
    sim::Crowd crowd = start(trial);
    const Rectangle beyond{{31.0F, 0.0F}, {50.0F, 24.0F}};
    while (count_within(crowd.snapshot(), beyond) < 100 && crowd.ticks() < 60UL * one_second) {
        run(crowd, one_second);
        expect_none_afloat_or_in_walls(terrain, crowd.snapshot());
    }
    report("seconds until a hundred are over", static_cast<double>(crowd.ticks()) / one_second);
    const Zombies zombies = crowd.snapshot();
    EXPECT_GE(count_within(zombies, beyond), 100);
    const auto mean_height = [&](float from, float to) {
        float sum = 0.0F;
        for (const sim::Zombie& zombie : zombies) {
            sum += zombie.position.x > from && zombie.position.x < to ? zombie.height : 0.0F;
        }
        return sum / static_cast<float>(count_within(zombies, {{from, 0.0F}, {to, 24.0F}}));
    };
    EXPECT_GT(mean_height(29.0F, 30.0F), mean_height(26.0F, 28.0F));
    EXPECT_GT(mean_height(26.0F, 28.0F), 0.1F);
    EXPECT_LT(mean_height(0.0F, 23.0F), 0.01F);
}

TEST_F(Heights, TenNeverGetOverEvenInACorner) {
    Trial trial = siege_of_wall({{27.0F, 0.0F}, {30.0F, 2.0F}}, {5, 2}, 2.0F);
    sim::Crowd crowd = start(trial);
    for (int look = 0; look < 60; ++look) {
        run(crowd, one_second);
        ASSERT_LT(highest_of(crowd.snapshot()), 2.5F);
    }
    EXPECT_EQ(count_within(crowd.snapshot(), {{28.0F, 0.0F}, {30.0F, 2.0F}}), 10);
}

TEST_F(Heights, APileCollapsesWhenItsBaseIsShot) {
    Trial trial = siege_of_wall({{14.0F, 0.0F}, {29.0F, 8.0F}}, {28, 15}, 8.0F);
    sim::Crowd crowd = start(trial);
    while (highest_of(crowd.snapshot()) < 3.0F && crowd.ticks() < 60UL * one_second) {
        run(crowd, 20);
    }
    const Zombies before = crowd.snapshot();
    ASSERT_GE(highest_of(before), 3.0F);
    sim::Commands volley;
    for (int lane = 0; lane < 32; ++lane) {
        volley.rays.push_back({.origin = {1.0F, 0.125F + 0.25F * lane},
                               .range = 29.0F,
                               .harm = {1000},
                               .piercing = true,
                               .height = 0.1F});
    }
    const std::uint32_t killed = events_of_tick(crowd, volley).kills;
    EXPECT_EQ(killed, std::ranges::count(before, 0.0F, &sim::Zombie::height));
    run(crowd, 45);
    int fallen = 0;
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        fallen += zombie.height < before[zombie.id].height - 0.5F ? 1 : 0;
    }
    EXPECT_GT(fallen, 0.8 * static_cast<double>(before.size() - killed));
}

TEST_F(Heights, CorpsesMakeARampThatOneZombieWalksUpAndOverAWall) {
    Trial trial{field({30.0F, 10.0F}), {.capacity = 2000, .goals = {{27.0F, 5.0F}}}};
    trial.definition.tuning.behaviour.corpse_volume = 0.15F;
    trial.build({20.0F, 0.0F}, {21.0F, 10.0F}, climbable_wall(12));
    sim::Crowd crowd = start(trial);
    for (int wave = 0; wave < 30; ++wave) {
        crowd.tick({.spawns = {{.area = {{18.8F, 0.0F}, {19.8F, 10.0F}}, .count = 30}},
                    .blasts = {{{19.0F, 5.0F}, 20.0F, {5000}}}});
        run(crowd, 30);
    }
    run(crowd, 2 * one_second);
    ASSERT_EQ(crowd.alive(), 0U);
    const sim::Agent lone{.id = 5000, .position = {8.0F, 5.0F}, .kind = sim::Kind::runner};
    crowd.place({&lone, 1});
    float height = 0.0F;
    float ramp_begins = 0.0F;
    for (int tick = 0; tick < 8 * one_second; ++tick) {
        crowd.tick();
        const sim::Zombie zombie = crowd.snapshot().at(0);
        ramp_begins = height == 0.0F && zombie.position.x < 20.0F ? zombie.position.x : ramp_begins;
        ASSERT_LT(zombie.height - std::exchange(height, zombie.height), 0.1F);
    }
    report("metres of ramp", 20.0F - ramp_begins);
    EXPECT_LT(ramp_begins, 17.5F);
    EXPECT_GT(crowd.snapshot().at(0).position.x, 21.0F);
}

TEST_F(Heights, WeaponsAndBitesFollowHeight) {
    Trial trial{field({20.0F, 4.0F}), {.free_speed = 0.0F}, walkers_at({{10.5F, 2.0F}, {9.7F, 2.0F}})};
    trial.build({10.0F, 0.0F}, {12.0F, 4.0F}, {.floor = 16});
    trial.build({5.0F, 0.0F}, {6.0F, 4.0F}, Cell::wall_of(4));
    sim::Crowd crowd = start(trial);
    const auto hit_by = [&](sim::Height height, float slope) {
        const sim::Events events = events_of_tick(
            crowd, {.rays = {{.origin = {2.0F, 2.0F}, .range = 15.0F, .height = height, .slope = slope}}});
        return events.ray_hits.empty() ? -1 : static_cast<int>(events.ray_hits[0].id);
    };
    EXPECT_EQ(hit_by(std::nullopt, 0.0F), 1) << "over the wall of 1 m";
    EXPECT_EQ(hit_by(0.5F, 0.0F), -1);
    EXPECT_EQ(hit_by(3.0F, 0.0F), -1);
    EXPECT_EQ(hit_by(1.3F, 0.45F), 0);
    EXPECT_EQ(events_of_tick(crowd, {.blasts = {{.centre = {9.5F, 2.0F}, .radius = 2.0F}}}).hits, 1U);

    crowd.tick({.blasts = {{.centre = {10.5F, 2.0F}, .radius = 0.5F, .harm = {1000}}}});
    ASSERT_EQ(crowd.alive(), 1U);
    EXPECT_EQ(totals_over(crowd, 2 * one_second, {.player = glm::vec2(10.1F, 2.0F)}).bites, 0U);
    EXPECT_GT(totals_over(crowd, 2 * one_second, {.player = glm::vec2(9.7F, 2.6F)}).bites, 0U);
}

TEST_F(Heights, ABlastThrowsHundredsAlongArcsAndTheyLieWhereTheyFall) {
    constexpr float lift = 10.0F;
    constexpr glm::vec2 centre(30.0F);
    Trial trial{field({60.0F, 60.0F}), {.heights = true}};
    trial.add(sim::Kind::walker, 0, {centre - 5.0F, centre + 5.0F}, {16, 16}, sim::State::idle);
    sim::Crowd crowd = start(trial);
    std::vector<sim::Zombie> last(trial.agents.size());
    std::vector<float> highest(last.size());
    crowd.tick({.blasts = {{centre, 8.0F, {.damage = 1000, .knock_back = 9.0F, .lift = lift}}}});
    for (int tick = 0; tick < 3 * one_second; ++tick) {
        for (const sim::Zombie& zombie : crowd.snapshot()) {
            ASSERT_LT(std::abs(zombie.height - last[zombie.id].height), 0.25F);
            highest[zombie.id] = std::max(highest[zombie.id], zombie.height);
            last[zombie.id] = zombie;
        }
        crowd.tick();
    }
    EXPECT_TRUE(crowd.snapshot().empty()) << "all have come to rest";
    EXPECT_LT(std::ranges::max(highest), lift * lift / (2.0F * 9.81F) + 0.1F);
    EXPECT_GT(std::ranges::count_if(highest, [](float height) { return height > 1.0F; }), 128);
    std::vector<float> flights;
    for (const sim::Agent& agent : trial.agents) {
        EXPECT_LT(last[agent.id].height, 0.7F);
        flights.push_back(glm::distance(last[agent.id].position, centre) -
                          glm::distance(agent.position, centre));
    }
    EXPECT_GT(median(flights), 3.0F) << "on the ground they would slide 1 m";
}

TEST_F(Heights, AFlatCrowdRefusesCellsThatItCannotFollow) {
    sim::Crowd crowd = start(Trial{field({10.0F, 10.0F})});
    EXPECT_THAT([&] { crowd.tick({.cell_changes = {{.value = {.floor = 4}}}}); }, is_refused_with("heights"));
}

TEST_F(Heights, PilesGrowAlikeInAnyOrder) {
    Trial trial = siege_of_wall({{20.0F, 0.0F}, {29.0F, 8.0F}}, {18, 16}, 8.0F);
    expect_any_order_agrees(trial, 900);
}

TEST_F(Heights, AFewGoRoundAWallThatTheyCannotPileOver) {
    Trial trial{field({30.0F, 70.0F}), {.capacity = 100'000, .free_speed = 6.0F, .goals = {{25.0F, 5.0F}}}};
    trial.build({20.0F, 0.0F}, {21.0F, 65.0F}, climbable_wall(16));
    trial.add(sim::Kind::walker, 0, {{10.0F, 2.0F}, {15.0F, 8.0F}}, {2, 5});
    sim::Crowd crowd = start(trial);
    run(crowd, 30 * one_second);
    EXPECT_EQ(count_within(crowd.snapshot(), {{22.0F, 0.0F}, {30.0F, 10.0F}}), 10);
}

TEST_F(Heights, APlatformIsAWallToExitsSpawnsAndThoseItIsBuiltOn) {
    Trial trial{field({20.0F, 10.0F}, 0.25F),
                {.capacity = 300, .exit_radius = 3.0F, .goals = {{12.0F, 5.0F}}}};
    trial.build({10.0F, 0.0F}, {11.0F, 10.0F}, {.floor = 16});
    trial.agents = walkers_at({{9.95F, 5.0F}, {3.0F, 5.0F}});
    sim::Crowd crowd = start(trial);
    crowd.tick({.spawns = {{.area = {{9.0F, 0.0F}, {10.0F, 10.0F}}, .count = 100, .sealed_too = true}},
                .cell_changes = {{{10, 18}, {4, 4}, {.floor = 16}}}});
    run(crowd, one_second);
    EXPECT_EQ(crowd.alive(), 102U);
    EXPECT_EQ(highest_of(crowd.snapshot()), 0.0F);
}

}  // namespace
}  // namespace shamble::test
