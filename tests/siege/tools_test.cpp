// Each tool, in the sandbox, where they are free.
#include "tests/siege/playing.hpp"

namespace shamble::test {
namespace {

using namespace rules;

class Tools : public Playing {
protected:
    void begin_with(std::uint32_t zombies) { begin({.mode = &modes::sandbox, .zombies = zombies}, street()); }
    int west_of(float x) const {
        return count_within(session().crowd().snapshot(), {{0.0F, 0.0F}, {x, 10.0F}});
    }
};

TEST_F(Tools, AGateSpansTheStreetHoldsIsRepairedAndFalls) {
    begin_with(60);
    use(Tool::gate, {26.5F, 3.0F});
    ASSERT_EQ(defences(Tool::gate).size(), 1);
    EXPECT_EQ(defences(Tool::gate)[0].area, (Rectangle{{26.0F, 0.0F}, {27.0F, 10.0F}}));
    while (defences(Tool::gate).at(0).health > 0.6F) {
        play(1);
    }
    EXPECT_EQ(plan_use(world(), Tool::gate, {26.5F, 8.0F}).verb, "Repair");
    use(Tool::gate, {26.5F, 8.0F});
    EXPECT_EQ(defences(Tool::gate).at(0).health, 1.0F);
    play(120);
    EXPECT_GT(defences(Tool::gate).at(0).health, 0.6F);
    EXPECT_EQ(west_of(26.0F), 0);
    play(1200);
    EXPECT_TRUE(defences(Tool::gate).empty());
    EXPECT_GT(west_of(26.0F), 30);
    EXPECT_FALSE(world().terrain().at({26, 0}).blocks_walking) << "all of it goes";
}

TEST_F(Tools, ATurretKillsOverABarricadeAndIsTornDownWithoutOne) {
    begin_with(12);
    use(Tool::barricade, {26.5F, 5.0F});
    use(Tool::turret, {20.0F, 5.0F});
    play(420);
    EXPECT_GE(world().stats.kills, 4);
    EXPECT_EQ(defences(Tool::turret).at(0).health, 1.0F);
    use(Tool::remove, {26.5F, 1.0F});
    EXPECT_TRUE(defences(Tool::barricade).empty());
    use(Tool::zombies, {23.0F, 5.0F});
    play(600);
    EXPECT_TRUE(defences(Tool::turret).empty());
}

TEST_F(Tools, AnAirStrikeATankerAndATrapEachKillAPackedCrowd) {
    for (const Tool tool : {Tool::air_strike, Tool::tanker, Tool::fire_trap}) {
        begin_with(300);
        use(tool, {tool == Tool::tanker ? 28.0F : 33.0F, 5.0F});
        play(720);
        EXPECT_GT(world().stats.kills, 100) << row_of(tool).title;
    }
}

TEST_F(Tools, ALureTurnsTheHordeRoundUntilItEnds) {
    begin_with(30);
    use(Tool::lure, {55.0F, 5.0F});
    play(ticks_in(defence_tuning.lure_seconds) - 10);
    EXPECT_EQ(west_of(45.0F), 0);
    play(600);
    EXPECT_GT(west_of(45.0F), 20);
}

TEST_F(Tools, TheMountedGunOverheatsAndTheTruckRunsThemDown) {
    begin_with(400);
    use(Tool::mounted_gun, player() + glm::vec2(1.0F, 0.0F));
    hold(Button::interact, 1);
    hold(Button::use_weapon, ticks_in(defence_tuning.heating_seconds + 2.0F));
    EXPECT_NEAR(seen[EventKind::heavy_shot],
                defence_tuning.heating_seconds / (tick_seconds * defence_tuning.gun_period), 2);
    EXPECT_GT(world().stats.kills, 30);

    begin_with(400);
    use(Tool::truck, player() + glm::vec2(2.5F, 0.0F));
    hold(Button::interact, 1);
    play(600, {.forward = 127});
    EXPECT_GT(world().stats.kills, 80);
    EXPECT_GT(player().x, 50.0F);
    EXPECT_LT(player().x, 60.0F - defence_tuning.truck_half_size.x + 0.1F) << "its nose stops at the wall";
    hold(Button::interact, 1);
    EXPECT_FALSE(world().entities.has<Hidden>(world().player));
}

TEST_F(Tools, AnOutbreakTurnsPaintedCiviliansAndSoldiersShootBack) {
    begin_with(0);
    use(Tool::civilians, {50.0F, 5.0F});
    use(Tool::soldiers, {12.0F, 5.0F});
    play(30);
    const HeadCount before = world().toolbox.heads;
    EXPECT_GT(before.civilians, 30);
    EXPECT_GT(before.soldiers, 2);
    use(Tool::outbreak, {45.0F, 5.0F});
    play(1500);
    EXPECT_LT(world().toolbox.heads.civilians, before.civilians / 2);
    EXPECT_GT(world().stats.kills, 0);
    EXPECT_EQ(world().toolbox.history.size(), 26);
}

TEST_F(Tools, AnyClicksStayWithinTheCrowdsLimitsAndRepeatExactly) {
    const auto hash_after_clicks = [this] {
        begin_with(200);
        Random random(7);
        for (int tick = 0; tick < 900; ++tick) {
            const auto tool =
                static_cast<Tool>(tick < 500 && tick % 4 != 0 ? std::size_t{3} : random.below(tool_count));
            Controls controls{.forward = 127,
                              .heading = static_cast<Heading>(tick * 99),
                              .buttons = static_cast<std::uint16_t>(random.next()),
                              .pitch = static_cast<std::int16_t>(random.next()),
                              .weapon = static_cast<std::uint8_t>(random.below(9))};
            controls.use =
                ToolUse::at(tool, glm::vec2{random.between(-3.0F, 64.0F), random.between(-3.0F, 14.0F)});
            play(1, controls);
        }
        return session().state_hash();
    };
    EXPECT_EQ(hash_after_clicks(), hash_after_clicks());
    EXPECT_GT(seen[EventKind::built], 50);
}

}  // namespace
}  // namespace shamble::test
