// The real rules and the real crowd among floors and barriers.
#include <fmt/format.h>

#include "game/modes/modes.hpp"
#include "game/rules/systems.hpp"
#include "level/level_file.hpp"
#include "scenes/fill.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

Level fort_with(std::string_view members) {
    return decode_level(
        fmt::format(R"({{"format": "shamble-level", "version": 3, "size": [40, 12], "cell_size": 0.5, {}}})",
                    members),
        "fort.json");
}

/// The sandbox's rules. The player faces east.
class Fort : public CrowdTest {
protected:
    void begin(std::string_view members, const std::vector<glm::vec2>& zombies,
               std::optional<float> speed = 3.0F) {
        play_.emplace(rules::World(fort_with(members), 1, rules::Difficulty::normal),
                      modes::sandbox.script({}));
        crowd_.emplace(
            world().terrain(),
            sim::CrowdDefinition{.capacity = 40, .free_speed = speed, .heights = world().follows_heights},
            timer);
        crowd_->place(walkers_at(zombies));
        events_ = {};
        seen.clear();
        hits = bites = 0;
    }

    void play(int ticks, const rules::Controls& controls = {.heading = 0}) {
        for (int tick = 0; tick < ticks; ++tick) {
            events_ = crowd_->tick(play_->tick(controls, events_));
            hits += events_.hits;
            bites += events_.bites;
            for (const rules::GameEvent& event : world().game_events) {
                seen.insert(event.kind);
            }
        }
    }

    void play_until_bitten() {
        for (int second = 0; second < 30 && bites == 0; ++second) {
            play(60);
        }
    }

    void shoot(std::int16_t pitch = 0) {
        rules::Controls controls{.heading = 0, .pitch = pitch};
        controls.set(rules::Button::use_weapon);
        play(20);
        play(1, controls);
        play(10);
    }

    const rules::World& world() const { return play_->world(); }
    glm::vec3 feet() const { return world().own<rules::Place>().position; }

    std::set<rules::EventKind> seen;
    std::uint32_t hits = 0;
    std::uint32_t bites = 0;

private:
    std::optional<rules::Rules> play_;
    std::optional<sim::Crowd> crowd_;
    sim::Events events_;
};

TEST_F(Fort, ADoorIsBrokenDownForGood) {
    begin(R"("player_start": [16, 6], "walls": [{"line": [[20, 0], [20, 12]]}],
             "doors": [{"position": [20, 6], "key": "lost", "strength": 6}])",
          {{23, 5}, {23, 6}, {23, 7}});
    play_until_bitten();
    EXPECT_GT(bites, 0U);
    EXPECT_TRUE(world().entities.all<rules::DoorState>().begin()->second.broken());
    EXPECT_EQ(world().stats.broken_cells, 4U);
    EXPECT_TRUE(world().collider.clear_between({16, 6}, {24, 6}));
    EXPECT_TRUE(seen.contains(rules::EventKind::barrier_hit) &&
                seen.contains(rules::EventKind::barrier_broken));
}

TEST_F(Fort, ABrokenBarricadeNoLongerStopsThePlayer) {
    begin(R"("player_start": [16, 6], "walls": [{"box": [[19, 0], [21, 5]]}, {"box": [[19, 7], [21, 12]]}],
             "props": [{"model": "barricade", "position": [20, 6], "strength": 4}])",
          {{23, 5}, {23, 6}, {23, 7}});
    EXPECT_LT(world().collider.slide({16, 6}, {8, 0}, 0.3F).x, 20.0F);
    play_until_bitten();
    EXPECT_GT(bites, 0U);
    EXPECT_EQ(world().broken_props, std::set<std::size_t>{0});
    EXPECT_GT(world().collider.slide({16, 6}, {8, 0}, 0.3F).x, 23.0F);
}

TEST_F(Fort, ALowWallIsShotOverAndClimbed) {
    begin(R"("player_start": [16, 6], "walls": [{"line": [[20, 0], [20, 12]], "height": 1}])", {{30, 6}},
          2.0F);
    shoot();
    EXPECT_EQ(hits, 1U);
    begin(R"("player_start": [16, 6], "walls": [{"line": [[20, 0], [20, 12]], "height": 1}])", {{23, 6}});
    play_until_bitten();
    EXPECT_GT(bites, 0U);
}

TEST_F(Fort, ThePlayerWalksUpStairsFallsOffTheLedgeAndCannotClimbBack) {
    begin(R"("player_start": [2, 6], "walls": [{"box": [[4, 0], [12, 12]], "height": 4, "ramp": {}},
                                               {"box": [[12, 0], [16, 12]], "height": 4, "walkable": true}])",
          {});
    const rules::Controls east{.forward = 127, .heading = 0};
    play(180, east);
    EXPECT_THAT(feet().x, testing::FloatNear(14.0F, 1.0F));
    EXPECT_EQ(feet().z, 4.0F);
    int ticks_aloft = 0;
    for (int tick = 0; tick < 120; ++tick) {
        play(1, east);
        ticks_aloft += feet().z > 0.0F && feet().z < 4.0F ? 1 : 0;
    }
    EXPECT_NEAR(ticks_aloft, 60.0F * std::sqrt(2.0F * 4.0F / rules::strikes.gravity), 2.0F);
    play(180, {.forward = 127, .heading = 2 * rules::quarter_turn});
    EXPECT_NEAR(feet().x, 16.0F + rules::body.radius, 0.01F);
    EXPECT_EQ(feet().z, 0.0F);
}

TEST_F(Fort, FromAWallAShotDipsToTheStreetAndABombFallsToIt) {
    begin(
        R"("player_start": [15.5, 6], "walls": [{"box": [[12, 0], [16, 12]], "height": 4, "walkable": true}])",
        {{27, 6}}, 0.0F);
    shoot();
    EXPECT_EQ(hits, 0U) << "a level one passes overhead";
    shoot(-20 * rules::quarter_turn / 90);  // From 5.3 m up to a chest 11.5 m away.
    EXPECT_EQ(hits, 1U);
    EXPECT_GT(rules::bomb_landing(world(), 10.0F).x, 27.0F) << "it flies on below the thrower's feet";
}

TEST(Floors, NoWalkEndsInAPlatformOrRisesMoreThanAStair) {
    Random random(7);
    for (int trial = 0; trial < 30; ++trial) {
        std::string walls;
        for (int wall = 0; wall < 14; ++wall) {
            const glm::vec2 corner{random.between(3, 20), random.between(0, 11)};
            walls +=
                fmt::format(R"({{"box": [[{}, {}], [{}, {}]], "height": {}, "walkable": {}}},)", corner.x,
                            corner.y, corner.x + random.between(0.5F, 5), corner.y + random.between(0.5F, 5),
                            random.between(0.2F, 2.0F), wall % 5 != 0);
        }
        rules::Rules game(
            rules::World(fort_with(fmt::format(R"("player_start": [1, 6], "walls": [{}])", walls)), 1,
                         rules::Difficulty::normal),
            modes::sandbox.script({}));
        rules::Controls controls{.forward = 127, .heading = 0};
        for (int tick = 0; tick < 900; ++tick) {
            controls.heading =
                tick % 90 == 89 ? static_cast<rules::Heading>(random.next()) : controls.heading;
            game.tick(controls, {});
            const auto& place = game.world().own<rules::Place>();
            const Terrain& terrain = game.world().terrain();
            const Cell cell = terrain.at(terrain.cell_at(place.ground()));
            ASSERT_EQ(cell.wall, 0) << trial;
            ASSERT_GE(place.position.z, wall_height_step * static_cast<float>(cell.floor)) << trial;
            ASSERT_LE(place.position.z - place.previous.z, 2.0F * highest_stair * wall_height_step) << trial;
        }
    }
}

TEST(Floors, ARouteToAPlatformTakesTheStairs) {
    const rules::Collider collider(fort_with(R"("player_start": [2, 2], "walls": [
        {"box": [[10, 0], [16, 6]], "height": 3, "walkable": true},
        {"box": [[16, 0], [24, 3]], "height": 3, "ramp": {"heading": 180}}])"));
    const glm::vec2 goal(12, 2);
    const rules::Route route(collider.terrain(), goal);
    glm::vec3 feet(2, 2, 0);
    float farthest = 0.0F;
    for (int step = 0; step < 600 && glm::distance(glm::vec2(feet), goal) > 0.5F; ++step) {
        const glm::vec2 to =
            collider.slide_from(feet, 0.1F * unit(route.next_turn(collider, feet) - glm::vec2(feet)), 0.3F);
        feet = {to, collider.footing({to, feet.z}, 0.3F)};
        farthest = std::max(farthest, feet.x);
    }
    EXPECT_LT(glm::distance(feet, glm::vec3(goal, 3.0F)), 0.6F);
    EXPECT_GT(farthest, 22.0F);
}

TEST(Floors, AHordeReachesAPlatformOnlyByStairsAClimbOrABreach) {
    const auto is_reached = [](std::string_view keys, std::string_view more = "") {
        return !scenes::why_no_horde(
            fort_with(fmt::format(R"("player_start": [5, 6], "spawn_areas": [{{"box": [[30, 0], [40, 12]]}}],
            "walls": [{{"box": [[0, 0], [10, 12]], "height": 4, "walkable": true {}}}, {}])",
                                  keys, more)),
            scenes::Barriers::give_way);
    };
    EXPECT_FALSE(is_reached(""));
    EXPECT_TRUE(is_reached(R"(, "climbable": true)"));
    EXPECT_TRUE(is_reached(R"(, "strength": 50)"));
    EXPECT_TRUE(is_reached("", R"({"box": [[10, 0], [18, 3]], "height": 4, "ramp": {"heading": 180}})"));
    EXPECT_FALSE(is_reached("", R"({"box": [[10, 0], [12, 3]], "height": 4, "ramp": {"heading": 180}})"));
}

}  // namespace
}  // namespace shamble::test
