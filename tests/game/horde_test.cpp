#include <gtest/gtest.h>

#include <algorithm>

#include "game/rules/bot/bot.hpp"
#include "game/rules/director.hpp"
#include "level/city.hpp"
#include "tests/game/fake_crowd.hpp"

namespace shamble::test {
namespace {

using namespace rules;

constexpr int small_city = 384;

TEST(HordeRun, TheBotIsRescuedFromAFakeHordeWithinTenToFifteenMinutes) {
    const Level city = generate_city(1, small_city);
    FakeRun game(city, horde_script(60), Difficulty::easy);
    Bot bot;
    std::size_t most_entities = 0;
    const std::size_t entities_at_first = game.world().entities.all<Place>().size();
    while (game.world().outcome == RunOutcome::playing) {
        game.run(1, bot.play(game.world()));
        most_entities = std::max(most_entities, game.world().entities.all<Place>().size());
    }
    EXPECT_EQ(game.world().outcome, RunOutcome::won) << game.world().objective.text;
    EXPECT_GT(game.world().tick, ticks_in(600.0F));
    EXPECT_LT(game.world().tick, ticks_in(900.0F));
    EXPECT_EQ(game.events_of(EventKind::wave).size(), waves.size());
    EXPECT_EQ(game.world().own<Inventory>().upgrades.size(), waves.size() - 1);
    EXPECT_LT(glm::distance(game.player(), city.rescue.value_or(glm::vec2(0.0F))),
              run_tuning.boarding_radius);
    EXPECT_LT(most_entities, entities_at_first + 60) << "nothing piles up over a run";
}

TEST(HordeRun, APlayerWhoStandsStillLosesAtEveryDifficulty) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        FakeRun game(open_yard(200), horde_script(2000), difficulty);
        game.run(ticks_in(80.0F));
        EXPECT_EQ(game.world().outcome, RunOutcome::lost);
    }
}

TEST(HordeRun, WithNoZombiesItStillEndsWhenTheHelicopterLeaves) {
    FakeRun game(open_yard(), horde_script(0));
    game.run(ticks_in(900.0F));
    EXPECT_EQ(game.world().objective.text, "The helicopter left without you");
    EXPECT_TRUE(game.crowd.zombies.empty());
}

TEST(HordeRun, TheSameSeedGivesTheSameRunAndAnotherDoesNot) {
    const auto digest_after_a_fight = [](std::uint64_t seed) {
        FakeRun game(open_yard(), horde_script(100), Difficulty::normal, seed);
        Bot bot;
        for (int tick = 0; tick < ticks_in(60.0F); ++tick) {
            game.run(1, bot.play(game.world()));
        }
        EXPECT_GT(game.world().stats.kills, 0);
        return game.world().digest();
    };
    EXPECT_EQ(digest_after_a_fight(5), digest_after_a_fight(5));
    EXPECT_NE(digest_after_a_fight(5), digest_after_a_fight(6));
}

TEST(HordeRun, AFifthOfTheHordeIsThereInTheFirstWaveAndAllOfItInTheLast) {
    constexpr std::uint32_t peak = 300'000;
    Rules game(World(generate_city(2), 2, Difficulty::normal), horde_script(peak));
    std::vector<std::uint32_t> alive_in_wave(waves.size() + 1);
    std::deque<sim::Events> delayed(sim::event_delay_ticks + 1);
    std::uint32_t alive = 0;
    for (int tick = 0; tick < ticks_in(620.0F); ++tick) {
        for (const sim::Spawn& spawn : game.tick({}, delayed.front()).spawns) {
            alive += spawn.count;
        }
        delayed.pop_front();
        delayed.push_back({.alive = alive});
        alive_in_wave[game.world().stats.wave] = alive;
    }
    EXPECT_TRUE(std::ranges::is_sorted(alive_in_wave));
    EXPECT_NEAR(alive_in_wave[1], 0.2 * peak, 0.01 * peak);
    EXPECT_NEAR(alive_in_wave.back(), peak, 0.01 * peak);
    EXPECT_LE(alive_in_wave.back(), peak);
}

TEST(HordeRun, ItSaysToHoldTheLandingPlaceOnlyToOneWhoIsThere) {
    for (const auto& [rescue, text] : {std::pair(glm::vec2(52, 50), "Hold the landing place"),
                                       std::pair(glm::vec2(60, 50), "Reach the landing place")}) {
        Level level = open_yard();
        level.rescue = rescue;
        FakeRun game(level, horde_script(0));
        game.run(ticks_in(520.0F));
        EXPECT_EQ(game.world().objective.text, text);
    }
}

TEST(Director, SendsEveryPackWhereAWallHidesIt) {
    Level level = open_yard(200);
    build_wall(level, {115, 60}, {117, 140});
    World world(level, 1, Difficulty::normal);
    Director director;
    director.plan(200, ticks_in(60.0F), 0.0F);
    for (int tick = 0; tick < ticks_in(60.0F); ++tick) {
        director.update(world);
    }
    std::uint32_t sent = 0;
    for (const sim::Spawn& spawn : world.commands.spawns) {
        EXPECT_GT(spawn.area.low.x, 115.0F);
        sent += spawn.count;
    }
    EXPECT_EQ(sent, 200);
}

TEST(Director, RestsAfterAPeakAndBuildsUpAgainWhenThePlayerIsCalm) {
    World world(open_yard(200), 1, Difficulty::normal);
    Director director;
    director.plan(1000, ticks_in(100.0F), 0.0F);
    const auto run = [&](float seconds, std::uint32_t bites) {
        world.commands = {};
        world.events.bites = bites;
        for (int tick = 0; tick < ticks_in(seconds); ++tick) {
            director.update(world);
        }
    };
    run(1.0F, 1);
    EXPECT_EQ(director.phase(), Director::Phase::peak);
    run(5.0F, 1);
    run(7.0F, 0);
    EXPECT_EQ(director.phase(), Director::Phase::rest);
    EXPECT_TRUE(world.commands.spawns.empty());
    run(4.0F, 0);
    EXPECT_EQ(director.phase(), Director::Phase::build_up);
    EXPECT_FALSE(world.commands.spawns.empty());
}

}  // namespace
}  // namespace shamble::test
