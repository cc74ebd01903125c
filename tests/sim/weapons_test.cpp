// The commands that harm, and the events that count it.
#include <cmath>

#include "core/random.hpp"
#include "shaders/shared/zombie.h"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

using sim::State;
using testing::ElementsAre;

/// Walkers who stand where they are put, on a field of 20 m with a wall from (12, 0) to (13, 12).
Trial standing_at(const std::vector<glm::vec2>& positions) {
    Trial trial{field({20.0F, 20.0F}), {.free_speed = 0.0F}, walkers_at(positions)};
    add_wall(trial.level, {12.0F, 0.0F}, {13.0F, 12.0F});
    return trial;
}

std::vector<int> healths_in(const sim::Crowd& crowd) {
    std::vector<int> healths;
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        healths.push_back(zombie.health);
    }
    return healths;
}

class Weapons : public CrowdTest {};

TEST_F(Weapons, BlastFadesWithDistanceAndKnocksBackByMass) {
    Trial trial = standing_at({{8.0F, 15.0F}, {6.0F, 17.0F}, {2.0F, 15.0F}, {6.0F, 9.5F}});
    trial.agents[1].kind = sim::Kind::brute;
    sim::Crowd crowd = start(trial);
    const sim::Events events = events_of_tick(crowd, {.blasts = {{{6.0F, 15.0F}, 5.0F, {110, 6.0F}}}});
    EXPECT_EQ(events.hits, 3U);
    EXPECT_EQ(events.kills, 0U);
    EXPECT_THAT(healths_in(crowd), ElementsAre(100 - 88, 600 - 88, 100 - 66, 100));
    EXPECT_EQ(count_in_state(crowd.snapshot(), State::stagger), 3);

    run(crowd, 60);
    const Zombies after = crowd.snapshot();
    const float walker_flew = after[0].position.x - 8.0F;
    EXPECT_GT(walker_flew, 0.5F);
    EXPECT_NEAR(after[1].position.y - 17.0F, walker_flew / 4.0F, 0.02F);
    EXPECT_LT(after[2].position.x, 1.7F);
    EXPECT_EQ(count_in_state(after, State::chase), 4);
}

TEST_F(Weapons, ConeHitsWithinItsAngleAndRange) {
    sim::Crowd crowd =
        start(standing_at({{5.0F, 7.0F}, {6.3F, 6.5F}, {6.6F, 6.4F}, {5.0F, 8.1F}, {5.0F, 4.0F}}));
    const sim::Sector north{{5.0F, 5.0F}, 3.0F, {0.0F, 2.0F}, std::cos(pi / 4)};
    EXPECT_EQ(events_of_tick(crowd, {.cones = {{north, {30}}}}).hits, 2U);
    EXPECT_THAT(healths_in(crowd), ElementsAre(70, 70, 100, 100, 100));
}

TEST_F(Weapons, RayHitsTheNearestOrPiercesAll) {
    sim::Crowd crowd =
        start(standing_at({{9.0F, 5.0F}, {6.0F, 5.15F}, {4.0F, 5.3F}, {1.0F, 5.0F}, {15.0F, 5.0F}}));
    sim::Ray ray{{2.0F, 5.0F}, {1.0F, 0.0F}, 30.0F, {10}};
    const sim::Ray wide{{2.0F, 5.0F}, {0.0F, 1.0F}, 30.0F, {10}};
    const sim::Events events = events_of_tick(crowd, {.rays = {wide, ray}});
    ASSERT_EQ(events.ray_hits.size(), 1U);
    EXPECT_EQ(events.ray_hits[0].ray, 1U);
    EXPECT_EQ(events.ray_hits[0].id, 1U);
    EXPECT_NEAR(events.ray_hits[0].point.x, 6.0F - 0.2F, 0.001F);
    EXPECT_THAT(healths_in(crowd), ElementsAre(100, 90, 100, 100, 100));

    ray.piercing = true;
    EXPECT_EQ(events_of_tick(crowd, {.rays = {ray}}).hits, 2U);
    EXPECT_THAT(healths_in(crowd), ElementsAre(90, 80, 100, 100, 100));
}

TEST_F(Weapons, RayHitsOneOfManyOnAPointAndPassesTheDying) {
    sim::Crowd crowd = start(standing_at(std::vector(300, glm::vec2(6.0F, 5.0F))));
    const sim::Commands shot{.rays = {{{2.0F, 5.0F}, {1.0F, 0.0F}, 30.0F, {1000}}}};
    EXPECT_EQ(events_of_tick(crowd, shot).ray_hits.at(0).id, 0U);
    const sim::Events totals = totals_over(crowd, 4, shot);
    EXPECT_EQ(totals.kills, 4U);
    EXPECT_EQ(totals.alive, 295U);
}

TEST_F(Weapons, AreShieldedByWalls) {
    sim::Crowd crowd = start(standing_at({{13.5F, 6.0F}, {10.0F, 6.0F}}));
    for (const glm::vec2 origin : {glm::vec2(11.0F, 6.0F), glm::vec2(12.0F, 6.0F)}) {
        const sim::Sector disc{origin, 8.0F};
        const sim::Events events = events_of_tick(crowd, {.blasts = {{origin, 8.0F, {1}}},
                                                          .cones = {{disc, {1}}},
                                                          .rays = {{origin, {1.0F, 0.0F}, 8.0F, {1}, true}},
                                                          .fires = {{disc}},
                                                          .freezes = {{disc}}});
        EXPECT_EQ(events.hits, 2U);
        EXPECT_EQ(crowd.snapshot()[0].health, 100);
        EXPECT_EQ(crowd.snapshot()[0].state, State::chase);
    }
}

TEST_F(Weapons, TheDeadAreAmongTheTexelsOrTheCorpsesInEveryTickButNeverBoth) {
    const auto in_use = [](const CrowdTextures& textures) {
        std::uint32_t count = 0;
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        glGetNamedBufferSubData(textures.count_buffer, 0, sizeof count, &count);
        return count;
    };
    sim::Crowd crowd = start(standing_at({{3.0F, 15.0F}, {6.0F, 15.0F}}));
    crowd.tick({.blasts = {{{3.0F, 15.0F}, 1.0F, {500}}}});
    crowd.tick({.blasts = {{{6.0F, 15.0F}, 1.0F, {500}}}});
    while (crowd.ticks() < glsl::dying_ticks + 10) {
        crowd.tick();
        ASSERT_EQ(in_use(crowd.textures()) + in_use(crowd.corpses()), 2U) << crowd.ticks();
    }
    EXPECT_EQ(in_use(crowd.corpses()), 2U);
}

TEST_F(Weapons, KillExactlyThoseInRangeAndLeaveTheirCorpses) {
    Trial trial{field({60.0F, 60.0F}), {.free_speed = 0.0F}};
    add_block(trial.agents, {{0.0F, 0.0F}, {60.0F, 60.0F}}, {61, 67});
    sim::Crowd crowd = start(trial);
    const sim::Blast bomb{{31.0F, 27.0F}, 20.0F, {5000}};
    const auto doomed =
        static_cast<std::uint32_t>(std::ranges::count_if(trial.agents, [&](const sim::Agent& agent) {
            return glm::distance(agent.position, bomb.centre) < bomb.radius;
        }));

    const sim::Events events = events_of_tick(crowd, {.blasts = {bomb, bomb}});
    EXPECT_EQ(events.kills, doomed);
    EXPECT_EQ(events.hits, 2 * doomed);
    EXPECT_EQ(events.alive, 61 * 67 - doomed);
    EXPECT_EQ(count_in_state(crowd.snapshot(), State::dying), doomed);
    EXPECT_EQ(events_of_tick(crowd, {.blasts = {{bomb.centre, 15.0F, {5000}}}}).hits, 0U);

    EXPECT_EQ(totals_over(crowd, glsl::dying_ticks + 8).kills, 0U);
    EXPECT_EQ(crowd.snapshot().size(), 61 * 67 - doomed);
    const CrowdTextures corpses = crowd.corpses();
    std::uint32_t count = 0;
    std::vector<glm::uvec4> motions(std::size_t{1} << glsl::state_row_bits);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    glGetNamedBufferSubData(corpses.count_buffer, 0, sizeof count, &count);
    glGetTextureImage(corpses.motion, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                      motions.size() * sizeof(glm::uvec4), motions.data());
    EXPECT_EQ(count, doomed);
    EXPECT_EQ(corpses.most, doomed);
    EXPECT_EQ(glsl::corpse_age(glsl::unpack_motion(motions[0]), crowd.ticks()), 10U);
}

TEST_F(Weapons, BlastNobodyIntoOrThroughAThinWallOrACorner) {
    for (const float cell_size : {0.05F, 0.1F, 0.3F, 0.5F, 1.0F}) {
        // A triangular pen: two straight walls and a diagonal whose cells touch only at their corners.
        Trial trial{field({15.0F, 15.0F}, cell_size), {.goals = {{4.5F, 4.5F}}}};
        const int first = static_cast<int>(3.0F / cell_size);
        const int last = static_cast<int>(13.0F / cell_size);
        for (int along = first; along <= last; ++along) {
            for (const glm::ivec2 cell :
                 {glm::ivec2(along, first), {first, along}, {along, first + last - along}}) {
                trial.level.walls[trial.level.index_of(cell)] = 1;
            }
        }
        add_block(trial.agents, {{4.5F, 4.5F}, {7.5F, 7.5F}}, {12, 12});
        sim::Crowd crowd = start(trial);
        Random random(11);
        for (int tick = 0; tick < 300; ++tick) {
            const glm::vec2 centre{random.between(4.0F, 8.0F), random.between(4.0F, 8.0F)};
            crowd.tick({.blasts = {{centre, tick % 15 == 0 ? 20.0F : 0.0F, {0, 100.0F}}}});
            const Zombies zombies = crowd.snapshot();
            ASSERT_EQ(count_in_walls(trial.level, zombies, 0.24F), 0) << cell_size << " m, tick " << tick;
            ASSERT_TRUE(std::ranges::all_of(zombies,
                                            [&](const sim::Zombie& zombie) {
                                                const glm::ivec2 cell = trial.level.cell_at(zombie.position);
                                                return cell.x > first && cell.y > first &&
                                                       cell.x + cell.y < first + last;
                                            }))
                << cell_size << " m, tick " << tick;
        }
        EXPECT_EQ(crowd.alive(), 144U);
    }
}

TEST_F(Weapons, FireSpreadsThroughAPackAndBurnsOut) {
    Trial trial{field({60.0F, 8.0F}), {.free_speed = 0.0F}};
    add_block(trial.agents, {{0.0F, 0.0F}, {55.0F, 3.3F}}, {100, 6});
    trial.agents.push_back({1000, {1.0F, 5.5F}, sim::Kind::walker});
    sim::Crowd crowd = start(trial);
    crowd.tick({.fires = {{{{0.0F, 1.5F}, 1.0F}}}});
    const int lit = count_in_state(crowd.snapshot(), State::burning);
    EXPECT_GT(lit, 0);
    EXPECT_LT(lit, 10);

    const sim::Events totals = totals_over(crowd, 7 * sim::ticks_per_second);
    const Zombies after = crowd.snapshot();
    EXPECT_GT(totals.kills, 3U * lit);
    EXPECT_EQ(totals.alive, 601 - totals.kills);
    EXPECT_GT(totals.alive, 300U);
    EXPECT_EQ(count_in_state(after, State::burning), 0);
    EXPECT_EQ(after.back().health, 100);
}

TEST_F(Weapons, FrozenZombiesStandBlockAndThaw) {
    Trial trial{field({20.0F, 0.5F}, 0.5F),
                {.free_speed = 2.0F, .goals = {{19.5F, 0.25F}}},
                walkers_at({{6.0F, 0.25F}, {2.0F, 0.25F}})};
    sim::Crowd crowd = start(trial);
    crowd.tick({.freezes = {{{{6.0F, 0.25F}, 1.0F}}}});
    run(crowd, 5 * sim::ticks_per_second);
    const Zombies held = crowd.snapshot();
    EXPECT_EQ(held[0].state, State::frozen);
    EXPECT_EQ(held[0].position, glm::vec2(6.0F, 0.25F));
    EXPECT_NEAR(held[1].position.x, 5.45F, 0.1F);
    run(crowd, 3 * sim::ticks_per_second);
    EXPECT_GT(crowd.snapshot()[1].position.x, 8.0F);
}

TEST_F(Weapons, FreezePutsOutFireAndAnyBlowShatters) {
    Trial trial = standing_at({{5.0F, 5.0F}});
    trial.agents[0].kind = sim::Kind::brute;
    sim::Crowd crowd = start(trial);
    const sim::Sector disc{{4.0F, 5.0F}, 3.0F};
    crowd.tick({.fires = {{disc}}});
    crowd.tick({.freezes = {{disc}}});
    const std::vector<int> health = healths_in(crowd);
    run(crowd, 60);
    EXPECT_EQ(healths_in(crowd), health);
    EXPECT_EQ(events_of_tick(crowd, {.cones = {{disc, {1}}}}).kills, 1U);
}

// In the wide field the grid's rows wrap, so those of one blast share entries.
TEST_F(Weapons, ABlastOfAnySizeHitsEachInItsRadiusOnce) {
    for (const float side : {70.0F, 408.0F}) {
        Trial trial{field(glm::vec2(side)), {.free_speed = 0.0F}};
        add_block(trial.agents, {glm::vec2(0.0F), glm::vec2(side)}, {70, 70});
        for (sim::Agent& agent : trial.agents) {
            agent.kind = sim::Kind::walker;
        }
        sim::Crowd crowd = start(trial);
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            const glm::vec2 centre{random.between(0.1F, side - 0.1F), random.between(0.1F, side - 0.1F)};
            const float radius =
                random.between(0.0F, 8.0F) * random.between(0.0F, round % 8 == 0 ? side / 4 : 8.0F);
            const Zombies before = crowd.snapshot();
            const sim::Events events = events_of_tick(crowd, {.blasts = {{centre, radius, {1, 0.0F}}}});
            const Zombies after = crowd.snapshot();
            std::uint32_t hurt = 0;
            for (std::size_t id = 0; id < before.size(); ++id) {
                const float beyond = glm::distance(before[id].position, centre) - radius;
                const int harm = before[id].health - after[id].health;
                hurt += harm;
                ASSERT_TRUE(std::abs(beyond) < 0.001F || harm == (beyond < 0.0F ? 1 : 0))
                    << "zombie " << id << " in round " << round << " of " << side << " m";
            }
            ASSERT_EQ(events.hits, hurt);
        }
    }
}

}  // namespace
}  // namespace shamble::test
