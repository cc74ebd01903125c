// How a horde packs, spreads and gets past itself.
#include <cmath>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Horde : public CrowdTest {};

/// 5,000 at 2/m², and their goal in the south-west corner behind rows of pillars.
Trial corner_among_pillars() {
    Trial trial{.level = field({58.0F, 58.0F}), .definition = {.goals = {{1.0F, 1.0F}}}};
    for (int pillar = 0; pillar < 25; ++pillar) {
        const glm::vec2 corner = glm::vec2(pillar % 5, pillar / 5) * 7.0F + 5.0F;
        add_wall(trial.level, corner, corner + 2.0F);
    }
    add_block(trial.agents, {{4.0F, 4.0F}, {57.0F, 57.0F}}, {75, 75});
    std::erase_if(trial.agents, [&trial](const sim::Agent& agent) {
        return count_in_walls(trial.level, {{.position = agent.position}}, 0.25F) > 0;
    });
    trial.agents.resize(std::min<std::size_t>(trial.agents.size(), 5000));
    return trial;
}

Trial all_on_one_point(int count, float side) {
    return {.level = field(glm::vec2(side)),
            .agents = walkers_at(std::vector(count, glm::vec2(0.5F * side)))};
}

TEST_F(Horde, PacksIntoACornerAndStandsThere) {
    const Trial trial = corner_among_pillars();
    ASSERT_EQ(trial.agents.size(), 5000U);
    sim::Crowd crowd = start(trial);
    float most_too_near = 0.0F;
    for (int look = 0; look < 240; ++look) {
        run(crowd, 10);
        const Zombies zombies = crowd.snapshot();
        ASSERT_EQ(count_in_walls(trial.level, zombies, 0.24F), 0) << "at tick " << crowd.ticks();
        most_too_near = std::max(most_too_near, look % 6 == 5 ? share_nearer_than(zombies, 0.4F) : 0.0F);
    }

    const Zombies before = crowd.snapshot();
    run(crowd, 1);
    const Zombies after = crowd.snapshot();
    std::vector<float> moves;
    std::vector<float> turns;
    for (std::size_t index = 0; index < after.size(); ++index) {
        moves.push_back(glm::distance(before[index].position, after[index].position));
        turns.push_back(std::abs(std::remainder(after[index].heading - before[index].heading, 2.0F * pi)));
    }
    const float density = static_cast<float>(count_within(after, {{0.0F, 0.0F}, {5.0F, 5.0F}})) / 25.0F;
    report("share nearer than 0.4 m, at worst", most_too_near);
    report("zombies a square metre at the goal", density);
    report("median move, cm a tick", 100.0F * median(moves));
    report("median turn, degrees a tick", glm::degrees(median(turns)));
    EXPECT_LE(most_too_near, 0.01F);
    EXPECT_GE(density, 1.5F);
    EXPECT_LT(median(moves), 0.01F);
    EXPECT_LT(glm::degrees(median(turns)), 0.25F);
}

TEST_F(Horde, PacksAlikeInAnyOrder) {
    expect_any_order_agrees(corner_among_pillars(), 120);
}

TEST_F(Horde, SpreadsOutFromOnePoint) {
    sim::Crowd crowd = start(all_on_one_point(1500, 60.0F));
    run(crowd, 20 * sim::ticks_per_second);
    const float too_near = share_nearer_than(crowd.snapshot(), 0.3F);
    report("share nearer than 0.3 m", too_near);
    EXPECT_EQ(crowd.alive(), 1500U);
    EXPECT_LT(too_near, 0.02F);
}

TEST_F(Horde, SpreadsOutAlikeInAnyOrder) {
    expect_any_order_agrees(all_on_one_point(1500, 60.0F), 120);
}

TEST_F(Horde, PartsTwoOnOnePoint) {
    sim::Crowd crowd = start(all_on_one_point(2, 10.0F));
    run(crowd, 60);
    const Zombies two = crowd.snapshot();
    EXPECT_GT(glm::distance(two[0].position, two[1].position), 0.45F);
}

// Ticks that looked at every pair would be 10^10 pairs each, and would not end within the test's time limit.
TEST_F(Horde, BurstsOutOfAHeapOfAHundredThousand) {
    sim::Crowd crowd = start(all_on_one_point(100'000, 200.0F));
    run(crowd, 30);
    std::vector<float> distances;
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        distances.push_back(glm::distance(zombie.position, glm::vec2(100.0F)));
    }
    EXPECT_EQ(distances.size(), 100'000U);
    EXPECT_GT(median(distances), 1.0F);
}

TEST_F(Horde, PassesInAnExactlyHeadOnMeeting) {
    Trial trial{.level = field({20.0F, 20.0F}), .definition = {.free_speed = 3.0F, .chasing = false}};
    trial.agents = {{0, {9.5F, 10.0F}, sim::Kind::walker, glm::vec2(1.0F, 0.0F), sim::State::wander},
                    {1, {10.5F, 10.0F}, sim::Kind::walker, glm::vec2(-1.0F, 0.0F), sim::State::wander}};
    sim::Crowd crowd = start(trial);
    run(crowd, 120);
    const Zombies two = crowd.snapshot();
    EXPECT_GT(two[0].position.x, two[1].position.x + 0.5F);
}

TEST_F(Horde, GetsRoundSomeoneWhoIsFrozenOrSlow) {
    Trial trial{.level = field({400.0F, 20.0F}),
                .definition = {.goals = {{399.5F, 10.5F}}},
                .agents = walkers_at({{6.0F, 10.5F}, {9.0F, 10.5F}, {3.0F, 10.5F}})};
    trial.agents[2].kind = sim::Kind::runner;
    sim::Crowd crowd = start(trial);
    crowd.tick({.freezes = {{{{9.0F, 10.5F}, 1.0F}}}});
    run(crowd, 5 * sim::ticks_per_second);
    const Zombies three = crowd.snapshot();
    EXPECT_GT(three[0].position.x, three[1].position.x + 1.0F);
    EXPECT_GT(three[2].position.x, three[0].position.x + 1.0F);
}

TEST_F(Horde, TakesTurnsAtADoorForOne) {
    for (const float cell_size : {0.1F, 0.5F, 1.0F}) {
        const float door = std::max(cell_size, 0.5F);
        const float middle = 4.0F + 0.5F * door;
        Trial trial{.level = field({12.0F, 9.0F}, cell_size),
                    .definition = {.free_speed = 1.5F, .exit_radius = 1.0F, .goals = {{10.0F, middle}}},
                    .agents = walkers_at({{4.0F, middle - 1.0F}, {4.0F, middle + 1.0F}})};
        add_wall(trial.level, {6.0F, 0.0F}, {7.0F, 9.0F});
        clear_wall(trial.level, {6.0F, 4.0F}, {7.0F, 4.0F + door});
        sim::Crowd crowd = start(trial);
        EXPECT_EQ(arrival_times(crowd, 8.0F).size(), 2U) << "cells of " << cell_size << " m";
    }
}

TEST_F(Horde, LetsABruteShoveThroughWhereAWalkerWaits) {
    const auto distance_left = [this](sim::Kind kind) {
        Trial trial{.level = field({16.0F, 4.0F}),
                    .definition = {.free_speed = 1.5F, .goals = {{15.5F, 2.0F}}}};
        add_block(trial.agents, {{8.0F, 0.0F}, {16.0F, 4.0F}}, {14, 7});
        for (sim::Agent& agent : trial.agents) {
            agent.kind = sim::Kind::walker;
        }
        trial.agents.push_back({1000, {4.0F, 2.0F}, kind});
        sim::Crowd crowd = start(trial);
        run(crowd, 25 * sim::ticks_per_second);
        return 15.5F - crowd.snapshot().back().position.x;
    };
    EXPECT_GT(distance_left(sim::Kind::walker), 5.0F);
    EXPECT_LT(distance_left(sim::Kind::brute), 2.0F);
}

}  // namespace
}  // namespace shamble::test
