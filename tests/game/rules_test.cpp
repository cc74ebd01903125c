#include <gtest/gtest.h>

#include <cmath>

#include "core/geometry.hpp"
#include "game/rules/systems.hpp"
#include "tests/game/fake_crowd.hpp"

namespace shamble::test {
namespace {

using namespace rules;

std::unique_ptr<Script> wielding(Weapon weapon) {
    return armed([weapon](World& world) { world.own<WeaponState>().weapon = weapon; });
}

TEST(Headings, AgreeWithTheLibrarysTrigonometry) {
    for (int heading = 0; heading < 65536; heading += 97) {
        const double angle = heading * std::acos(-1.0) / 32768;
        const glm::vec2 direction = direction_of_radians(angle);
        EXPECT_LT(glm::distance(direction_of(heading), direction), 1e-5F);
        EXPECT_LE(std::abs(turn_between(heading_of(direction), heading)), 1);
    }
}

TEST(Movement, SlidesAlongAWallAtTheSpeedAlongIt) {
    Level level = open_yard();
    build_wall(level, {51, 0}, {52, 100});
    FakeRun game(level, armed());
    game.run(60, holding({}, {1, 1}));
    const float before = game.player().y;
    game.run(120, holding({}, {1, 1}));
    EXPECT_NEAR(game.player().x, 51.0F - body.radius, 0.01F);
    EXPECT_NEAR(game.player().y - before, 2.0F * Abilities().jog_speed * std::sqrt(0.5F), 0.05F);
}

TEST(Movement, NeverEntersOrCrossesAWallOrAPropAndNeverSticks) {
    Random random(3);
    Level level = open_yard(24);
    build_wall(level, {16, 0}, {17, 24});
    for (int block = 0; block < 30; ++block) {
        const glm::ivec2 cell(random.below(10), random.below(24));
        build_wall(level, cell, cell + 1);
    }
    level.add_prop(shipped_prop("car", {12, 6, 0}, 30.0F));
    level.add_prop(shipped_prop("barrel", {12, 18, 0}));
    const Collider collider(level);
    glm::vec2 at = level.player_start;
    float travelled = 0.0F;
    for (int move = 0; move < 5000; ++move) {
        const glm::vec2 next =
            collider.slide(at, direction_of(random.next()) * random.between(0.0F, 3.0F), body.radius);
        travelled += glm::distance(at, next);
        at = next;
        ASSERT_LT(at.x, 16.0F);
        ASSERT_FALSE(level.is_built(level.cell_at(at)));
        ASSERT_GT(glm::distance(at, glm::vec2(12, 18)), 0.32F + body.radius - 0.01F);
        const glm::vec2 from_car = at - glm::vec2(12, 6);
        ASSERT_FALSE(std::abs(glm::dot(from_car, {0.866F, 0.5F})) < 2.2F &&
                     std::abs(glm::dot(from_car, {-0.5F, 0.866F})) < 0.9F);
    }
    EXPECT_GT(travelled, 0.6F * 5000 * 1.5F);
}

TEST(Movement, ASprintLastsAsLongAsStaminaAndThenNeedsARest) {
    FakeRun game(open_yard(200), armed());
    game.run(ticks_in(4.5F), holding({Button::sprint}, {1, 0}));
    EXPECT_NEAR(game.world().own<Movement>().velocity.x, Abilities().sprint_speed, 0.01F);
    game.run(ticks_in(1.5F), holding({Button::sprint}, {1, 0}));
    EXPECT_NEAR(game.world().own<Movement>().velocity.x, Abilities().jog_speed, 0.01F);
    game.run(ticks_in(body.recovery_seconds), holding({}));
    EXPECT_EQ(game.world().own<Movement>().stamina, 1.0F);
}

TEST(Gear, GogglesRunOutAndRecharge) {
    FakeRun game(open_yard(), armed());
    game.run(1, holding({Button::night_vision, Button::torch}));
    EXPECT_FALSE(game.world().own<Gear>().torch);
    game.run(ticks_in(body.goggle_seconds - 0.5F));
    EXPECT_TRUE(game.world().own<Gear>().goggles);
    game.run(60);
    game.run(1, holding({Button::night_vision}));
    EXPECT_FALSE(game.world().own<Gear>().goggles);
    game.run(ticks_in(body.recharge_seconds));
    EXPECT_EQ(game.world().own<Gear>().charge, 1.0F);
}

TEST(Health, BitesHurtFromTheirSideAMedkitHealsAndDeathEndsTheGame) {
    FakeRun game(open_yard(), armed([](World& world) { world.own<Inventory>().medkits = 1; }));
    game.crowd.zombies = {{50.0F, 50.8F}};
    game.run(ticks_in(10.5F));
    const float hurt = 100.0F - 10 * row(difficulties, Difficulty::normal).bite;
    EXPECT_EQ(game.world().own<Health>().points, hurt);
    EXPECT_EQ(game.events_of(EventKind::hurt).at(0).direction, glm::vec2(0, 1));
    game.run(2, holding({Button::heal}));
    EXPECT_EQ(game.world().own<Health>().points, hurt + body.medkit_health);
    game.run(ticks_in(30.0F));
    EXPECT_EQ(game.world().outcome, RunOutcome::lost);
    game.run(30, holding({}, {-1, 0}));
    EXPECT_EQ(game.player(), glm::vec2(50, 50));
}

TEST(Health, NothingHurtsInTheSandbox) {
    FakeRun game(open_yard(), modes::sandbox.script({}));
    game.crowd.zombies = {{50.0F, 50.8F}};
    game.run(200);
    EXPECT_EQ(game.world().own<Health>().points, 100.0F);
}

TEST(Weapons, TheBatHitsThoseAheadAndNotThoseBehind) {
    FakeRun game(open_yard(), armed());
    game.crowd.speed = 0.0F;
    game.crowd.zombies = {{51.5F, 50.0F}, {51.0F, 51.0F}, {48.5F, 50.0F}, {54.0F, 50.0F}};
    game.run(10, holding({Button::melee}));
    EXPECT_EQ(game.world().stats.kills, 2);
    EXPECT_EQ(game.events_of(EventKind::melee_hit).size(), 1);
}

TEST(Weapons, TheGunIsLoudSpendsItsRoundsAndShowsWhereEachLands) {
    Level level = open_yard();
    build_wall(level, {70, 0}, {71, 100});
    FakeRun game(level, armed());
    game.crowd.speed = 0.0F;
    game.crowd.zombies = {{60.0F, 50.0F}};
    game.run(1, holding({Button::use_weapon}));
    EXPECT_EQ(game.world().commands.noises.size(), 1);
    game.run(200, holding({Button::use_weapon}));
    EXPECT_EQ(game.events_of(EventKind::weapon_used).size(), 10);
    EXPECT_EQ(game.events_of(EventKind::empty_weapon).size(), 1);
    EXPECT_EQ(game.events_of(EventKind::bullet_hit).at(0).position.x, 60.0F);
    EXPECT_EQ(game.events_of(EventKind::ricochet).size(), 9);
    EXPECT_EQ(game.events_of(EventKind::ricochet).at(0).position.x, 70.0F);
}

TEST(Weapons, ABombsRangeSwingsToFifteenMetresAndBackInThreeSeconds) {
    for (const auto& [seconds, range] :
         {std::pair{0.0F, 0.0F}, {0.75F, 7.5F}, {1.5F, 15.0F}, {2.5F, 5.0F}, {4.0F, 10.0F}}) {
        FakeRun game(open_yard(), wielding(Weapon::bomb));
        game.run(1 + ticks_in(seconds), holding({Button::use_weapon}));
        EXPECT_NEAR(bomb_landing(game.world(), game.world().own<WeaponState>().throw_range.value_or(-1.0F)).x,
                    50.0F + range, 0.01F);
        game.run(90, holding({}));
        ASSERT_EQ(game.events_of(EventKind::explosion).size(), 1);
        EXPECT_NEAR(game.events_of(EventKind::explosion)[0].position.x, 50.0F + range, 0.01F);
    }
}

TEST(Weapons, ABombExplodesOnThisSideOfAWall) {
    Level level = open_yard();
    build_wall(level, {58, 0}, {59, 100});
    FakeRun game(level, wielding(Weapon::bomb));
    game.run(90, holding({Button::use_weapon}));
    game.run(90, holding({}));
    EXPECT_NEAR(game.events_of(EventKind::explosion).at(0).position.x, 57.7F, 0.29F);
}

TEST(Weapons, EachSpecialWeaponComesInTurnAndGivesItsCommand) {
    FakeRun game(open_yard(), wielding(Weapon::bomb));
    const auto use_next = [&game] { game.run(1, holding({Button::next_weapon, Button::use_weapon})); };
    use_next();
    EXPECT_EQ(game.world().commands.fires.size(), 1);
    use_next();
    EXPECT_EQ(game.world().commands.freezes.size(), 1);
    use_next();
    EXPECT_GT(game.world().own<WeaponState>().x_ray, 0);
    game.crowd.zombies = {{53.0F, 50.0F}};
    use_next();
    game.run(ticks_in(strikes.x_ray_seconds));
    EXPECT_EQ(game.events_of(EventKind::shatter).size(), 1) << "the shot hit where the frost went";
    EXPECT_EQ(game.world().own<WeaponState>().x_ray, 0);
}

TEST(Barrels, AShotStartsAChainThatWallsAndDistanceStop) {
    Level level = open_yard();
    build_wall(level, {55, 53}, {90, 54});
    for (const glm::vec2 at : {glm::vec2(62, 50), {69, 48}, {76, 46}, {95, 46}, {69, 55}}) {
        level.add_prop(shipped_prop("barrel", {at, 0.0F}));
    }
    FakeRun game(level, armed());
    game.run(1, holding({Button::use_weapon}));
    game.run(120);
    const std::vector<GameEvent> blasts = game.events_of(EventKind::explosion);
    ASSERT_EQ(blasts.size(), 3);
    EXPECT_EQ(blasts[2].position.x, 76.0F);
    EXPECT_TRUE(game.world().collider.has_room({62, 50}, body.radius));
    EXPECT_FALSE(game.world().collider.has_room({95, 46}, body.radius));
}

TEST(Barrels, HundredsAtOnceStayWithinATicksCommands) {
    Level level = open_yard();
    for (int index = 0; index < 400; ++index) {
        level.add_prop(
            shipped_prop("barrel", {glm::vec2(62, 50) + 0.2F * glm::vec2(index % 20, index / 20), 0.0F}));
    }
    FakeRun game(level, armed());
    for (int tick = 0; tick < 200; ++tick) {
        game.run(1, holding({Button::use_weapon}));
        const sim::Commands& sent = game.world().commands;
        ASSERT_LT(sent.blasts.size() + sent.noises.size() + sent.fires.size(), sim::most_strikes_a_tick);
    }
    EXPECT_EQ(game.events_of(EventKind::explosion).size(), 400);
}

TEST(Supplies, KillsBringADropThatWalkingOverCollects) {
    FakeRun game(open_yard(), armed());
    game.crowd.zombies.assign(50, {52.2F, 50.0F});
    game.crowd.speed = 0.0F;
    game.run(10, holding({Button::melee}));
    ASSERT_EQ(game.world().entities.all<Pickup>().size(), 1);
    const Entity drop = game.world().entities.all<Pickup>().begin()->first;
    EXPECT_EQ(game.world().entities.get<Place>(drop).ground(), glm::vec2(52.2F, 50.0F)) << "where they fell";
    game.run(100, holding({}, unit(game.world().entities.get<Place>(drop).ground() - game.player())));
    EXPECT_FALSE(game.world().entities.has<Place>(drop));
    EXPECT_EQ(game.events_of(EventKind::pickup).size(), 1);
}

TEST(Upgrades, ThreeDifferentOnesAreOfferedAndTheChosenOneApplies) {
    FakeRun game(open_yard(), armed([](World& world) { world.offers_owed = 30; }));
    game.run(1);
    const std::vector<const Upgrade*> offer = game.world().offer;
    ASSERT_EQ(offer.size(), 3);
    EXPECT_TRUE(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
    game.run(1, holding({Button::second_choice}));
    EXPECT_EQ(game.world().own<Inventory>().upgrades, std::vector{offer[1]});
    game.run(40, holding({Button::first_choice}));
    EXPECT_EQ(game.world().own<Abilities>().mending, 0.6F) << "Mending twice, and no more";
    EXPECT_TRUE(game.world().own<Abilities>().has(Perk::brittle_ice));
    EXPECT_FALSE(game.world().own<Abilities>().has(Perk::live_wire)) << "there are no gates to wire";
    EXPECT_EQ(game.world().own<Health>().points, 100.0F) << "Thick skin only raises a number";

    FakeRun released(open_yard(), armed([](World& world) {
                         world.versioned = tuning_of_version(1);
                         world.available_upgrades = upgrades_of_version(1);
                         world.offers_owed = 30;
                     }));
    released.run(40, holding({Button::first_choice}));
    EXPECT_EQ(released.world().own<Health>().points, 175.0F) << "Thick skin three times, and no more";
}

}  // namespace
}  // namespace shamble::test
