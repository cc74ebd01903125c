// Upgrades that change how things work, against a crowd that stands packed.
#include "game/rules/systems.hpp"
#include "tests/siege/playing.hpp"

namespace shamble::test {
namespace {

using namespace rules;

class WithUpgrades : public Script {
public:
    explicit WithUpgrades(std::vector<std::string_view> names) : names_(std::move(names)) {}

    void begin(World& world) override {
        std::ranges::fill(world.own<Inventory>().ammunition, 100);
        world.own<Health>().immortal = true;
        for (const std::string_view name : names_) {
            std::ranges::find(world.available_upgrades, name, &Upgrade::name)->apply(world.own<Abilities>());
        }
    }
    void update(World& /*world*/) override {}

private:
    std::vector<std::string_view> names_;
};

class Perks : public CrowdTest {
protected:
    struct Burst {
        Weapon weapon{};
        int ticks = 1;
    };

    /// 1,600 walkers stand from 2 m east of the player, who sweeps a long burst across them.
    std::uint64_t kills_with(std::vector<std::string_view> upgrades, std::initializer_list<Burst> bursts) {
        Trial trial{field({32.0F, 26.0F}), {.free_speed = 0.0F, .lists_kills = true}};
        trial.level.player_start = {4.0F, 13.0F};
        trial.add(sim::Kind::walker, 0, {{6.0F, 1.0F}, {30.0F, 25.0F}}, {40, 40});
        sim::Crowd crowd = start(trial);
        Rules game(World(trial.level, 1, Difficulty::normal),
                   std::make_unique<WithUpgrades>(std::move(upgrades)));
        sim::Events events;
        const auto play = [&](int ticks, Controls controls) {
            for (int tick = 0; tick < ticks; ++tick) {
                controls.heading = ticks > 100 ? 20 * (tick - ticks / 2) : 0;
                events = crowd.tick(game.tick(controls, events));
            }
        };
        for (const auto [weapon, ticks] : bursts) {
            Controls controls{.heading = 0,
                              .weapon = static_cast<std::uint8_t>(static_cast<int>(weapon) + 1)};
            controls.set(Button::use_weapon);
            play(ticks, controls);
            play(60, {.heading = 0});
        }
        play(420, {.heading = 0});
        return game.world().stats.kills;
    }
};

TEST_F(Perks, OneBulletShattersAllTheIceOnlyIfItIsBrittle) {
    EXPECT_EQ(kills_with({}, {{Weapon::freeze, 4}, {Weapon::gun}}), 1);
    // The spray's sector holds some 50 of them.
    EXPECT_GT(kills_with({"Brittle ice"}, {{Weapon::freeze, 4}, {Weapon::gun}}), 35);
}

TEST_F(Perks, TwoThatCombineKillMoreThanBothApart) {
    const std::initializer_list<Burst> bomb_then_gun{{Weapon::bomb, 45}, {Weapon::gun, 60}};
    const std::uint64_t plain = kills_with({}, bomb_then_gun);
    const std::uint64_t cold = kills_with({"Cold snap"}, bomb_then_gun);
    EXPECT_GT(kills_with({"Cold snap", "Brittle ice"}, bomb_then_gun), std::max(plain, cold) + 40);
}

TEST_F(Perks, EachOfTheRoundsAndChargesAddsKills) {
    const std::uint64_t shot = kills_with({}, {{Weapon::gun, 800}});
    for (const std::string_view upgrade : {"Tracer rounds", "Ricochets"}) {
        EXPECT_GT(kills_with({upgrade}, {{Weapon::gun, 800}}), shot + 10) << upgrade;
    }
    const std::uint64_t bombed = kills_with({}, {{Weapon::bomb, 45}});
    EXPECT_GT(kills_with({"Cluster charges"}, {{Weapon::bomb, 45}}), bombed + 10);
}

}  // namespace
}  // namespace shamble::test
