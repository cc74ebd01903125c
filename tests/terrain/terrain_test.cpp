// What a cell's properties mean to the real crowd, and to the real rules that command it.
#include "game/modes/modes.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

using Cells = CrowdTest;

TEST_F(Cells, BlockWalkingAndSightApart) {
    for (const Cell value :
         {Cell{}, Cell{.blocks_walking = true}, Cell{.blocks_sight = true}, Cell::wall_of(8)}) {
        for (const bool from_the_start : {true, false}) {
            SCOPED_TRACE(testing::Message() << value.blocks_walking << value.blocks_sight << from_the_start);
            const CellChange fence{{10, -5}, {1, 50}, value};
            Terrain terrain = field({20, 10});
            if (from_the_start) {
                terrain.apply(fence);
            }
            sim::Crowd crowd(terrain, {.capacity = 1, .free_speed = 3.0F, .goals = {{5.0F, 5.0F}}}, timer);
            crowd.place(walkers_at({{13.0F, 5.0F}}));
            crowd.tick({.cell_changes = {fence}});

            const sim::Ray ray{.origin = {5.0F, 5.0F}, .range = 15.0F};
            EXPECT_EQ(events_of_tick(crowd, {.rays = {ray}}).hits, value.blocks_sight ? 0 : 1);
            run(crowd, 180);
            EXPECT_EQ(crowd.snapshot().at(0).position.x > 11.0F, value.blocks_walking);
        }
    }
}

TEST(Terrain, AChangeIsCutToTheGridHoweverFarItReaches) {
    constexpr int most = std::numeric_limits<int>::max();
    Terrain terrain = field({4, 3});
    terrain.apply({{most, most}, {most, most}, Cell::wall_of(8)});
    terrain.apply({{1, 1}, {-most, 2}, Cell::wall_of(8)});
    EXPECT_EQ(std::ranges::count(terrain.values, Cell()), 12);
    terrain.apply({{2, -9}, {most, 11}, Cell::wall_of(8)});
    EXPECT_EQ(std::ranges::count(terrain.values, Cell()), 8);
    EXPECT_EQ(terrain.at({3, 1}), Cell::wall_of(8));
}

/// The player stands at (20, 20) and faces east, with every weapon.
class RulesAndCrowd : public CrowdTest {
protected:
    RulesAndCrowd() { level.player_start = {20.0F, 20.0F}; }

    void begin(int version, const std::vector<glm::vec2>& zombies, float speed) {
        rules.emplace(rules::World(level, 1, rules::Difficulty::normal, 0, version),
                      modes::sandbox.script({}));
        crowd.emplace(world().terrain(), sim::CrowdDefinition{.capacity = 9, .free_speed = speed}, timer);
        crowd->place(walkers_at(zombies));
        events = {};
    }

    sim::Events play(int ticks, const rules::Controls& controls = {.heading = 0}) {
        sim::Events totals;
        for (int tick = 0; tick < ticks; ++tick) {
            events = crowd->tick(rules->tick(controls, events));
            totals.hits += events.hits;
            totals.bites += events.bites;
        }
        return totals;
    }

    sim::Events shoot() {
        rules::Controls controls{.heading = 0};
        controls.set(rules::Button::use_weapon);
        play(1, controls);
        return play(60);
    }

    const rules::World& world() const { return rules->world(); }

    Level level = field({60, 40});
    std::optional<rules::Rules> rules;
    std::optional<sim::Crowd> crowd;
    sim::Events events;
};

TEST_F(RulesAndCrowd, AShotPassesOverFurnitureThatStopsTheCrowdButNotUnderTheFirstRules) {
    const Level bare = level;
    for (const char* model : {"barricade", "hospital_bed"}) {
        level = bare;
        Prop prop = shipped_prop(model, {24.0F, 20.0F, 0.0F});
        prop.blocks_crowd = true;
        level.add_prop(prop);
        for (const int version : {1, rules::latest_version}) {
            begin(version, {{28.0F, 20.0F}}, 0.0F);
            ASSERT_TRUE(world().terrain().at({24, 20}).blocks_walking ||
                        world().terrain().at({24, 19}).blocks_walking);
            EXPECT_EQ(shoot().hits, version == 1 ? 0 : 1) << model;
        }
    }
}

TEST_F(RulesAndCrowd, ThePlayerCanBeBittenWhereACarExplodedButNotUnderTheFirstRules) {
    Prop car = shipped_prop("car", {32.0F, 20.0F, 0.0F});
    car.scale = 2.0F;
    car.explodes = true;
    level.add_prop(car);
    for (const int version : {1, rules::latest_version}) {
        begin(version, {{55.0F, 35.0F}}, 1.5F);
        shoot();
        const rules::Controls forwards{.forward = 127, .heading = 0};
        for (int tick = 0; tick < 600 && world().own<rules::Place>().position.x < 32.0F; ++tick) {
            play(1, forwards);
        }
        const std::uint32_t bites = play(1200).bites;
        ASSERT_NEAR(world().own<rules::Place>().position.x, 32.0F, 3.0F) << "where the car stood";
        EXPECT_EQ(bites > 0, version != 1);
    }
}

TEST_F(RulesAndCrowd, AnExplosionLeavesClosedTheCellsThatAnotherPropOrAWallHas) {
    Prop barrel = shipped_prop("barrel", {30.0F, 20.0F, 0.0F});
    barrel.scale = 6.0F;
    barrel.blocks_crowd = true;
    add_wall(level, {30.0F, 18.0F}, {40.0F, 19.0F});
    level.add_prop(shipped_prop("car", {31.0F, 21.5F, 0.0F}));
    const Terrain without_it = besieged_terrain(level);
    level.add_prop(barrel);
    begin(rules::latest_version, {}, 0.0F);
    ASSERT_NE(world().terrain(), without_it);
    shoot();
    EXPECT_EQ(world().terrain(), without_it);
}

}  // namespace
}  // namespace shamble::test
