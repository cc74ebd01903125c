// Kinds, groups and sides.
#include <algorithm>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

using sim::Kind;

class Sides : public CrowdTest {
protected:
    static Trial on(Level level) { return {std::move(level), {.tuning = sim::preset("siege")}}; }
};

TEST_F(Sides, SixteenKindsEachKeepTheirSpeedHealthAndWidth) {
    Trial trial{field({60.0F, 40.0F})};
    sim::Tuning& tuning = trial.definition.tuning;
    while (tuning.kind_count() < sim::most_kinds) {
        tuning.add_kind("new", Kind::walker);
    }
    std::vector<sim::Ray> rays;
    for (std::size_t kind = 0; kind < sim::most_kinds; ++kind) {
        const auto number = static_cast<float>(kind);
        tuning.kind(kind) = {.speed = 1.0F + 0.25F * number,
                             .mass = 1.0F,
                             .health = 10 + static_cast<int>(kind),
                             .radius = 0.2F + 0.025F * number};
        const glm::vec2 place(5.5F, 2.5F + 2.0F * number);
        trial.agents.push_back({static_cast<std::uint32_t>(kind), place, static_cast<Kind>(kind)});
        trial.definition.goals.emplace_back(55.5F, place.y);
        rays.push_back({.origin = {0.5F, place.y}, .range = 10.0F});
    }
    sim::Crowd crowd = start(trial);
    const sim::Events events = events_of_tick(crowd, {.rays = rays});
    run(crowd, 60);
    ASSERT_EQ(events.ray_hits.size(), sim::most_kinds);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        const sim::KindTuning& kind = tuning.kind(zombie.id);
        EXPECT_EQ(zombie.kind, static_cast<Kind>(zombie.id));
        EXPECT_EQ(zombie.health, kind.health);
        EXPECT_NEAR(glm::length(zombie.velocity), kind.speed, 0.01F);
        EXPECT_NEAR(events.ray_hits[zombie.id].distance, 5.0F - *kind.radius, 0.005F);
        EXPECT_EQ(events.alive_by_kind[zombie.id], 1U);
    }
    tuning.add_kind("one too many", Kind::walker);
    EXPECT_THAT([&] { start(trial); }, is_refused_with("17 kinds", "16"));
}

TEST_F(Sides, BrutesStandFurtherApartThanWalkers) {
    for (const auto& [kind, width] : {std::pair(Kind::walker, 0.5F), std::pair(Kind::brute, 0.8F)}) {
        Trial trial = on(field({20.0F, 20.0F}));
        trial.add(kind, 0, {{4.0F, 4.0F}, {16.0F, 16.0F}}, {8, 8});
        sim::Crowd crowd = start(trial);
        run(crowd, 600);
        EXPECT_LT(share_nearer_than(crowd.snapshot(), 0.85F * width), 0.05F);
        EXPECT_GT(share_nearer_than(crowd.snapshot(), 1.15F * width), 0.9F);
    }
}

TEST_F(Sides, EachGroupGoesToItsOwnGoalsAndFollowsThem) {
    const auto goal_of = [](int group) {
        return glm::vec2(3.0F + 2.5F * group, group % 2 == 0 ? 18.0F : 2.0F);
    };
    Trial trial{field({42.0F, 20.0F}), {.free_speed = 5.0F, .goals = {goal_of(0)}}};
    for (int group = 0; group < static_cast<int>(sim::most_groups); ++group) {
        trial.definition.groups.push_back({{goal_of(group + 1)}});
        trial.agents.push_back({.id = static_cast<std::uint32_t>(group),
                                .position = {40.0F - 2.5F * group, 10.0F},
                                .group = static_cast<std::uint8_t>(group)});
    }
    trial.definition.groups.pop_back();
    sim::Crowd crowd = start(trial);
    run(crowd, 600);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        EXPECT_LT(glm::distance(zombie.position, goal_of(zombie.group)), 0.3F) << zombie.id;
        EXPECT_EQ(zombie.group, zombie.id);
    }
    run(crowd, 300, {.group_goals = {{9, {{20.0F, 10.0F}}}}});
    EXPECT_LT(glm::distance(crowd.snapshot().at(9).position, {20.0F, 10.0F}), 0.3F);
    EXPECT_LT(glm::distance(crowd.snapshot().at(8).position, goal_of(8)), 0.3F);
    EXPECT_THAT(
        [&] {
            crowd.tick({.group_goals = {{15, {{1.0F, 1.0F}}}}});
        },
        is_refused_with("group number 15"));
}

TEST_F(Sides, EnemiesFightOnContactButNotFriendsNorThroughAWall) {
    const auto dead_of = [this](int other_side, bool walled) {
        Trial trial = on(field({6.0F, 4.0F}, 0.1F));
        const Kind rival = trial.definition.tuning.add_kind("rival", Kind::walker);
        trial.definition.tuning.more_kinds.back().side = other_side;
        trial.definition.goals = {{2.7F, 2.0F}, {3.4F, 2.0F}};
        trial.add(Kind::walker, 0, {{1.0F, 1.0F}, {2.7F, 3.0F}}, {2, 3});
        trial.add(rival, 0, {{3.4F, 1.0F}, {5.0F, 3.0F}}, {2, 3});
        if (walled) {
            add_wall(trial.level, {3.0F, 0.0F}, {3.1F, 4.0F});
        }
        sim::Crowd crowd = start(trial);
        run(crowd, 900);
        return 12 - crowd.alive();
    };
    EXPECT_GE(dead_of(3, false), 6U);
    EXPECT_EQ(dead_of(0, false), 0U);
    EXPECT_EQ(dead_of(3, true), 0U);
}

TEST_F(Sides, TheBittenTurnWithinTenSecondsAndKeepTheirId) {
    Trial trial = on(field({6.0F, 6.0F}));
    trial.add(Kind::civilian, sim::no_group, {{1.0F, 1.0F}, {2.0F, 2.0F}}, {1, 1}, sim::State::idle);
    trial.add(Kind::runner, sim::no_group, {{4.0F, 4.0F}, {5.0F, 5.0F}}, {1, 1});
    sim::Crowd crowd = start(trial);
    while (crowd.snapshot().at(0).state != sim::State::turning && crowd.ticks() < 600) {
        crowd.tick();
    }
    ASSERT_EQ(crowd.snapshot().at(0).state, sim::State::turning);
    const sim::Events events = totals_over(crowd, 600);
    EXPECT_EQ(events.turned, 1U);
    EXPECT_EQ(events.kills, 0U);
    EXPECT_EQ(crowd.snapshot().at(0).kind, Kind::runner);
    EXPECT_EQ(alive_of(crowd, Kind::runner), 2U);
    EXPECT_EQ(alive_of(crowd, Kind::civilian), 0U);
}

TEST_F(Sides, SoldiersHoldTheirGroundAndShootWhatTheySee) {
    for (const bool hidden : {false, true}) {
        Trial trial = on(field({80.0F, 12.0F}));
        trial.definition.lists_kills = true;
        trial.add(Kind::soldier, sim::no_group, {{70.0F, 0.0F}, {72.0F, 12.0F}}, {1, 8}, sim::State::idle);
        trial.add(Kind::walker, sim::no_group, {{25.0F, 0.0F}, {45.0F, 12.0F}}, {10, 6});
        if (hidden) {
            add_wall(trial.level, {60.0F, 0.0F}, {61.0F, 12.0F});
        }
        sim::Crowd crowd = start(trial);
        int shot = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            shot += std::ranges::count(crowd.tick().killed, sim::Cause::shot, &sim::Kill::cause);
        }
        EXPECT_EQ(shot, hidden ? 0 : 60);
        const Zombies all = crowd.snapshot();
        for (const sim::Zombie& soldier : std::span(all).first(8)) {
            EXPECT_LT(glm::distance(soldier.position, trial.agents[soldier.id].position), 0.1F);
        }
    }
}

TEST_F(Sides, HuntersFindPreyThatTheyCannotSeeRoundCorners) {
    Trial trial = on(field({60.0F, 30.0F}));
    add_wall(trial.level, {20.0F, 0.0F}, {21.0F, 25.0F});
    add_wall(trial.level, {40.0F, 5.0F}, {41.0F, 30.0F});
    trial.add(Kind::runner, sim::no_group, {{2.0F, 2.0F}, {4.0F, 4.0F}}, {2, 1});
    trial.add(Kind::civilian, sim::no_group, {{50.0F, 20.0F}, {58.0F, 28.0F}}, {3, 3}, sim::State::idle);
    sim::Crowd crowd = start(trial);
    while (alive_of(crowd, Kind::civilian) > 0 && crowd.ticks() < 6000) {
        run(crowd, 60);
    }
    EXPECT_EQ(alive_of(crowd, Kind::runner), 11U);
}

// Test 8 of the IMO's MSC.1/Circ.1533: two rooms of 10 m, joined by a corridor 10 m long and 2 m wide. The
// time for a hundred to cross must grow with the number who come the other way.
TEST_F(Sides, TwoStreamsPassInACorridorAsImoTest8Asks) {
    float earlier = 0.0F;
    for (const int oncoming : {0, 10, 50, 100}) {
        Trial trial = on(field({30.0F, 10.0F}, 0.5F));
        add_wall(trial.level, {10.0F, 0.0F}, {20.0F, 4.0F});
        add_wall(trial.level, {10.0F, 6.0F}, {20.0F, 10.0F});
        trial.definition.exit_radius = 3.0F;
        trial.definition.goals = {{27.0F, 5.0F}};
        trial.definition.groups = {{{{3.0F, 5.0F}}}};
        trial.add(Kind::pedestrian, 0, {{0.0F, 0.0F}, {3.0F, 10.0F}}, {5, 20});
        trial.add(Kind::pedestrian, 1, {{27.0F, 0.0F}, {30.0F, 10.0F}}, {5, oncoming / 5});
        sim::Crowd crowd = start(trial);
        const auto still_to_cross = [](const sim::Zombie& person) {
            return person.group == 0 && person.position.x < 20.0F;
        };
        while (std::ranges::any_of(crowd.snapshot(), still_to_cross) && crowd.ticks() < 15'000) {
            run(crowd, 30);
        }
        const float seconds = static_cast<float>(crowd.ticks()) / sim::ticks_per_second;
        report(fmt::format("seconds for a hundred against {}", oncoming), seconds);
        EXPECT_GT(seconds, std::exchange(earlier, seconds));
        EXPECT_LT(seconds, 250.0F);
    }
}

TEST_F(Sides, FightAlikeInAnyOrder) {
    Trial trial = on(field({40.0F, 20.0F}));
    trial.definition.full_rate_range = 0.0F;
    trial.level.player_start = {1.0F, 1.0F};
    trial.add(Kind::runner, sim::no_group, {{2.0F, 0.0F}, {12.0F, 20.0F}}, {10, 20});
    trial.add(Kind::civilian, sim::no_group, {{16.0F, 0.0F}, {30.0F, 20.0F}}, {10, 20}, sim::State::idle);
    trial.add(Kind::soldier, sim::no_group, {{30.0F, 0.0F}, {32.0F, 20.0F}}, {1, 10}, sim::State::idle);
    expect_any_order_agrees(trial, 700);
}

TEST_F(Sides, HuntersClimbALowPlatformBetweenThemAndPreyInSight) {
    Trial trial = on(field({16.0F, 4.0F}));
    trial.build({8.0F, 0.0F}, {9.0F, 4.0F}, {.floor = 4, .climbable = true});
    trial.add(Kind::runner, sim::no_group, {{2.0F, 1.0F}, {4.0F, 3.0F}}, {1, 1});
    trial.add(Kind::civilian, sim::no_group, {{12.0F, 1.0F}, {14.0F, 3.0F}}, {1, 1}, sim::State::idle);
    sim::Crowd crowd = start(trial);
    run(crowd, 900);
    EXPECT_EQ(alive_of(crowd, Kind::runner), 2U);
}

TEST_F(Sides, EnemiesBehindAWallNeitherDistractASoldierNorTakeItsShots) {
    Trial trial = on(field({60.0F, 60.0F}, 0.5F));
    trial.definition.free_speed = 0.0F;
    add_wall(trial.level, {29.0F, 0.0F}, {29.5F, 60.0F});
    trial.add(Kind::soldier, sim::no_group, {{33.0F, 30.0F}, {34.0F, 31.0F}}, {1, 1}, sim::State::idle);
    trial.add(Kind::walker, sim::no_group, {{33.0F, 45.0F}, {34.0F, 46.0F}}, {1, 1});
    trial.add(Kind::walker, sim::no_group, {{30.0F, 25.0F}, {31.0F, 26.0F}}, {1, 1});
    trial.add(Kind::walker, sim::no_group, {{1.0F, 0.0F}, {28.9F, 60.0F}}, {20, 40});
    sim::Crowd crowd = start(trial);
    // One that shares a square with the hidden is seen, and then hit, only now and then.
    while (alive_of(crowd, Kind::walker) > 800 && crowd.ticks() < 7200) {
        run(crowd, 60);
    }
    run(crowd, 600);
    EXPECT_EQ(count_within(crowd.snapshot(), {{29.5F, 0.0F}, {60.0F, 60.0F}}), 1);
    EXPECT_EQ(alive_of(crowd, Kind::walker), 800U);
}

}  // namespace
}  // namespace shamble::test
