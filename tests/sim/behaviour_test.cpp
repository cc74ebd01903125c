// States, senses, kinds, and what the player feels.
#include "shaders/shared/zombie.h"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Behaviour : public CrowdTest {};

glsl::Motion first_motion(const sim::Crowd& crowd) {
    glm::uvec4 texel(0);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glGetTextureSubImage(crowd.textures().motion, 0, 0, 0, 0, 1, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                         sizeof texel, &texel);
    return glsl::unpack_motion(texel);
}

TEST_F(Behaviour, LeftAloneTheyStandAndWanderByTurns) {
    Trial trial{field({30.0F, 30.0F}), {.chasing = false}};
    add_block(trial.agents, {{0.0F, 0.0F}, {30.0F, 30.0F}}, {10, 10});
    sim::Crowd crowd = start(trial);
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::idle), 100);
    run(crowd, 30 * sim::ticks_per_second);
    const Zombies zombies = crowd.snapshot();
    const int idle = count_in_state(zombies, sim::State::idle);
    EXPECT_NEAR(idle, 50, 25);
    EXPECT_EQ(count_in_state(zombies, sim::State::wander), 100 - idle);
    EXPECT_NEAR(std::ranges::count_if(
                    zombies, [](const sim::Zombie& one) { return glm::length(one.velocity) > 0.2F; }),
                100 - idle, 10);
}

TEST_F(Behaviour, TheySeeThePlayerButNotThroughWallsOrFromAfar) {
    Trial trial{field({60.0F, 20.0F}),
                {.chasing = false},
                walkers_at({{39.0F, 5.0F}, {17.0F, 5.0F}, {41.0F, 18.0F}})};
    add_wall(trial.level, {18.0F, 0.0F}, {19.0F, 10.0F});
    sim::Crowd crowd = start(trial);
    run(crowd, 10, {.player = glm::vec2(20.0F, 5.0F)});
    const Zombies zombies = crowd.snapshot();
    EXPECT_EQ(zombies[0].state, sim::State::chase);
    EXPECT_EQ(count_in_state(zombies, sim::State::idle), 2);
}

TEST_F(Behaviour, AShotPullsAWaveAsFarAsThereAreZombiesToPassItOn) {
    Trial trial{field({200.0F, 12.0F}), {.free_speed = 0.0F, .chasing = false}};
    add_block(trial.agents, {{0.0F, 0.0F}, {150.0F, 12.0F}}, {75, 6});
    add_block(trial.agents, {{180.0F, 0.0F}, {200.0F, 12.0F}}, {10, 6});
    sim::Crowd crowd = start(trial);
    const auto front = [&crowd] {
        float furthest = 0.0F;
        for (const sim::Zombie& zombie : crowd.snapshot()) {
            furthest = std::max(furthest, zombie.state == sim::State::chase ? zombie.position.x : 0.0F);
        }
        return furthest;
    };
    crowd.tick({.noises = {{{0.0F, 6.0F}, 10.0F}}});
    EXPECT_NEAR(front(), 9.0F, 1.0F);
    run(crowd, 4 * sim::ticks_per_second);
    EXPECT_GT(front(), 25.0F);
    EXPECT_LT(front(), 100.0F);
    run(crowd, 20 * sim::ticks_per_second);
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::chase), 75 * 6);
}

TEST_F(Behaviour, InReachEachBitesOnceASecondButNotThroughAWall) {
    const sim::Commands player{.player = glm::vec2(5.0F, 5.0F)};
    Trial trial{field({10.0F, 10.0F}, 0.1F),
                {.free_speed = 0.0F},
                walkers_at({{4.3F, 5.0F}, {5.0F, 5.8F}, {5.8F, 5.0F}, {5.0F, 3.5F}})};
    add_wall(trial.level, {5.4F, 0.0F}, {5.5F, 9.0F});
    sim::Crowd crowd = start(trial);
    EXPECT_EQ(totals_over(crowd, 5 * sim::ticks_per_second, player).bites, 2U * 5U);
    EXPECT_EQ(count_in_state(crowd.snapshot(), sim::State::attack), 2);
    EXPECT_NEAR(crowd.snapshot()[1].heading, 1.5F * pi, 0.01F);
    EXPECT_EQ(totals_over(crowd, 2 * sim::ticks_per_second).bites, 0U);
}

TEST_F(Behaviour, ThePlayerIsToldWhereTheNearestAre) {
    const glm::vec2 player(20.0F);
    std::vector<glm::vec2> positions;
    for (int octant = 0; octant < 8; ++octant) {
        const float angle = (static_cast<float>(octant) + 0.3F) * pi / 4;
        positions.push_back(player + glm::vec2(std::cos(angle), std::sin(angle)) *
                                         (octant == 7 ? 13.0F : 2.0F + octant));
    }
    sim::Crowd crowd = start({field({40.0F, 40.0F}), {.free_speed = 0.0F}, walkers_at(positions)});
    const sim::Press press = events_of_tick(crowd, {.player = player}).press;
    for (int octant = 0; octant < 7; ++octant) {
        EXPECT_NEAR(press.nearest[octant].value_or(0.0F), 2.0F + octant, 0.001F);
    }
    EXPECT_FALSE(press.nearest[7]);
    EXPECT_EQ(press.resist({3.0F, 1.0F}), glm::vec2(3.0F, 1.0F));
}

TEST_F(Behaviour, OneZombieSlowsThePlayerAndAHordeBlocksTheWay) {
    const auto distance_run = [this](glm::ivec2 horde, glm::vec2 velocity) {
        Trial trial{field({40.0F, 3.0F}), {.goals = {{15.0F, 1.5F}}}};
        add_block(trial.agents, {{16.0F, 0.0F}, {16.0F + 0.55F * horde.x, 3.0F}}, horde);
        sim::Crowd crowd = start(trial);
        glm::vec2 player(15.0F, 1.5F);
        for (int tick = 0; tick < 3 * sim::ticks_per_second; ++tick) {
            player += crowd.tick({.player = player}).press.resist(velocity) / 60.0F;
        }
        return std::abs(player.x - 15.0F);
    };
    const float past_one = distance_run({1, 1}, {4.0F, 0.0F});
    EXPECT_GT(past_one, 8.0F);
    EXPECT_LT(past_one, 11.8F);
    EXPECT_LT(distance_run({30, 5}, {4.0F, 0.0F}), 3.0F);
    EXPECT_GT(distance_run({30, 5}, {-4.0F, 0.0F}), 11.5F);
}

TEST_F(Behaviour, KindsComeInTheTablesSharesAndSpeeds) {
    Trial trial{field({4000.0F, 300.0F}, 20.0F), {.goals = {{3999.0F, 150.0F}}}};
    add_block(trial.agents, {{10.0F, 10.0F}, {290.0F, 290.0F}}, {70, 70});
    sim::Crowd crowd = start(trial);
    run(crowd, 2);
    const Zombies zombies = crowd.snapshot();
    for (const sim::Kind kind : {sim::Kind::walker, sim::Kind::runner, sim::Kind::brute}) {
        const sim::KindTuning& table = trial.definition.tuning.kinds[static_cast<int>(kind)];
        std::vector<float> speeds;
        for (const sim::Zombie& zombie : zombies) {
            if (zombie.kind == kind) {
                speeds.push_back(glm::length(zombie.velocity));
                ASSERT_EQ(zombie.health, table.health);
            }
        }
        ASSERT_NEAR(speeds.size(), 4900.0F * table.share, 3.0F * std::sqrt(4900.0F * table.share));
        EXPECT_NEAR(std::ranges::min(speeds), table.speed - table.speed_spread, 0.05F);
        EXPECT_NEAR(std::ranges::max(speeds), table.speed + table.speed_spread, 0.05F);
    }
}

TEST_F(Behaviour, MotionTellsTheRendererOfPaceStrideAndTurn) {
    Trial trial{
        field({20.0F, 10.0F}), {.free_speed = 2.0F, .goals = {{10.0F, 5.0F}}}, walkers_at({{2.0F, 5.0F}})};
    trial.agents[0].facing = glm::vec2(0.0F, 1.0F);
    sim::Crowd crowd = start(trial);
    const glsl::Motion at_first = first_motion(crowd);
    crowd.tick();
    EXPECT_LT(first_motion(crowd).turn, 0);
    EXPECT_EQ(first_motion(crowd).heading, at_first.heading + first_motion(crowd).turn);

    run(crowd, 2 * sim::ticks_per_second - 1);
    const glsl::Motion walking = first_motion(crowd);
    EXPECT_NEAR(walking.pace, 2 * glsl::pace_units, 1);
    EXPECT_NEAR(walking.walked - at_first.walked, 4 * glsl::walked_units_per_metre, 40);
    EXPECT_NEAR(walking.move.x, 2.0 * glsl::units_per_metre / 60, 3);
    EXPECT_EQ(walking.state_ticks, 120U);

    run(crowd, 4 * sim::ticks_per_second);
    EXPECT_EQ(first_motion(crowd).pace, 0U);
    EXPECT_EQ(first_motion(crowd).turn, 0);
}

TEST_F(Behaviour, ADoorThatClosesOnThemPutsThemOutsideItOnTheirOwnSideOfAWall) {
    for (const float cell_size : {0.1F, 1.0F}) {
        Trial trial{field({12.0F, 12.0F}, cell_size), {.free_speed = 0.0F}};
        add_block(trial.agents, {{3.0F, 3.0F}, {9.0F, 9.0F}}, {10, 10});
        add_wall(trial.level, {0.0F, 3.0F - cell_size}, {12.0F, 3.0F});
        sim::Crowd crowd = start(trial);
        add_wall(trial.level, {4.0F, 3.0F}, {9.0F, 8.0F});
        crowd.tick(
            {.obstacles = {{trial.level.cell_at({4.01F, 3.01F}), trial.level.cell_at({5.01F, 5.01F})}}});
        EXPECT_EQ(count_in_walls(trial.level, crowd.snapshot(), 0.24F), 0);
        EXPECT_EQ(crowd.alive(), 100U);
        EXPECT_EQ(count_within(crowd.snapshot(), {{0.0F, 3.0F}, {12.0F, 12.0F}}), 100);
    }
}

}  // namespace
}  // namespace shamble::test
