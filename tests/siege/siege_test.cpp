#include "game/rules/bot/bot.hpp"
#include "tests/siege/playing.hpp"

namespace shamble::test {
namespace {

using namespace rules;

class Siege : public Playing {
protected:
    void begin_with(std::uint32_t zombies, Difficulty difficulty = Difficulty::normal) {
        setup = {.mode = &modes::siege, .zombies = zombies, .difficulty = difficulty};
        level = generate_siege_town(1, zombies);
        begin(setup, level);
    }

    modes::RunSetup setup;
    Level level;
};

TEST_F(Siege, TheWholeHordeComesOnAndAllButTheFirstAssaultThenWaits) {
    begin_with(1000);
    play(600);
    EXPECT_EQ(world().toolbox.heads.zombies, 1000);
    EXPECT_GT(world().own<Place>().position.z, 3.0F) << "the player is on the wall";
    EXPECT_GT(count_in_state(session().crowd().snapshot(), sim::State::chase), 950);
    play(300);
    const Zombies crowd = session().crowd().snapshot();
    EXPECT_EQ(std::ranges::count(crowd, attacking, &sim::Zombie::group), 60);
    EXPECT_EQ(std::ranges::count(crowd, waiting, &sim::Zombie::group), 940);
    EXPECT_GE(count_within(crowd, quarter_of(world()).outer), 330) << "civilians";
}

TEST_F(Siege, BuildingCostsSuppliesAndNotEveryGatewayCanBeShut) {
    begin_with(3000);
    const double at_first = world().toolbox.supplies.value_or(0.0);
    const int price = price_of(world(), Tool::gate);
    const std::vector<Gateway> gateways = gateways_of(level, quarter_of(world()).outer);
    use(Tool::gate, gateways.front().area.centre());
    EXPECT_EQ(world().toolbox.supplies, at_first - price);
    EXPECT_GT(price_of(world(), Tool::gate), price);
    for (const Gateway& gateway : std::span(gateways).subspan(1)) {
        use(Tool::gate, gateway.area.centre());
    }
    EXPECT_LT(defences(Tool::gate).size(), gateways.size());
    EXPECT_GT(seen[EventKind::refused], 0);
    EXPECT_GE(world().toolbox.supplies, 0.0);
    use(Tool::remove, defences(Tool::gate).front().area.centre());
    EXPECT_LT(world().toolbox.supplies, at_first - price);
    EXPECT_EQ(plan_use(world(), Tool::zombies, player()).refusal, "There is no such tool here");
}

TEST_F(Siege, ASavedOneGoesOnWithItsDefencesItsPeopleAndItsClock) {
    begin_with(600);
    Bot bot;
    while (world().tick < ticks_in(56.0F)) {
        play(1, bot.play(world()));
    }
    const World before = world();
    const Zombies crowd = session().crowd().snapshot();
    setup.saved = std::make_shared<const SavedSiege>(session().save());
    begin(setup, level);
    EXPECT_EQ(world().tick, before.tick);
    EXPECT_EQ(world().terrain(), before.terrain());
    EXPECT_EQ(world().own<Place>().position, before.own<Place>().position);
    EXPECT_EQ(world().entities.all<Defence>().size(), before.entities.all<Defence>().size());
    EXPECT_FALSE(defences(Tool::gate).empty());
    EXPECT_EQ(world().stats.wave, 1);
    EXPECT_GT(world().stats.kills, 0);
    EXPECT_EQ(session().crowd().snapshot().size(), crowd.size());
    play(60);
    EXPECT_GT(world().toolbox.heads.saved, 0);
    EXPECT_EQ(world().toolbox.heads.saved + world().toolbox.heads.civilians,
              before.toolbox.heads.saved + before.toolbox.heads.civilians);
    EXPECT_EQ(session().kills() + session().zombies(), 600);
}

TEST_F(Siege, WithNoDefenceTheInfectionRunsThroughTheCiviliansAndItIsLost) {
    begin_with(600, Difficulty::hard);
    std::uint32_t turned = 0;
    while (world().outcome == RunOutcome::playing) {
        play(1);
        turned += world().events.turned;
    }
    EXPECT_EQ(world().outcome, RunOutcome::lost);
    EXPECT_GT(seen[EventKind::breach], 0);
    EXPECT_GT(turned, 30);
}

TEST_F(Siege, TheBotHoldsASmallOneForTwelveMinutesAndIsLiftedOff) {
    begin_with(200, Difficulty::easy);
    Bot bot;
    while (world().outcome == RunOutcome::playing) {
        play(1, bot.play(world()));
    }
    EXPECT_EQ(world().outcome, RunOutcome::won) << world().objective.text;
    EXPECT_NEAR(static_cast<float>(world().tick), ticks_in(720.0F), ticks_in(45.0F));
    EXPECT_EQ(seen[EventKind::wave], 6);
    EXPECT_GT(world().toolbox.heads.saved, 300);
    EXPECT_EQ(modes::siege.points(world()), world().toolbox.heads.saved);
}

}  // namespace
}  // namespace shamble::test
