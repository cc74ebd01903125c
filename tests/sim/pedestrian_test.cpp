// The pedestrian preset against published measurements and the RiMEA guideline's test cases.
#include <cmath>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class Pedestrians : public CrowdTest {};

Trial pedestrians_on(Level level, glm::vec2 goal, float exit_radius) {
    return {.level = std::move(level),
            .definition = {.tuning = sim::preset("pedestrian"), .exit_radius = exit_radius, .goals = {goal}}};
}

constexpr float corridor_width = 4.0F;
constexpr float corridor_crowd_length = 60.0F;

/// The crowd is so long that its middle learns of neither end while it is measured.
Trial corridor_at(float density) {
    Trial trial = pedestrians_on(field({400.0F, corridor_width}), {399.0F, 0.5F * corridor_width}, 0.0F);
    const float across = std::round(corridor_width * std::sqrt(density));
    const float along = std::round(corridor_crowd_length * corridor_width * density / across);
    add_block(trial.agents, {{0.0F, 0.0F}, {corridor_crowd_length, corridor_width}}, {along, across});
    return trial;
}

Trial room_with_door(float width) {
    Trial trial = pedestrians_on(field({30.0F, 20.0F}, 0.5F), {28.0F, 10.0F}, 3.0F);
    add_wall(trial.level, {20.0F, 0.0F}, {20.5F, 20.0F});
    clear_wall(trial.level, {20.0F, 10.0F - 0.5F * width}, {20.5F, 10.0F + 0.5F * width});
    add_block(trial.agents, {{9.0F, 3.0F}, {19.0F, 17.0F}}, {15, 20});
    return trial;
}

/// Two corridors, 2 m wide, that make an L.
Trial left_corner() {
    Trial trial = pedestrians_on(field({12.0F, 12.0F}), {11.0F, 11.5F}, 1.0F);
    add_wall(trial.level, {0.0F, 2.0F}, {10.0F, 12.0F});
    add_block(trial.agents, {{0.0F, 0.0F}, {6.0F, 2.0F}}, {10, 2});
    return trial;
}

TEST_F(Pedestrians, SlowWithDensityAsWeidmannMeasured) {
    for (const float wanted : {0.5F, 1.0F, 1.5F, 2.0F, 2.5F, 3.0F, 3.5F, 4.0F, 4.5F, 5.0F}) {
        sim::Crowd crowd = start(corridor_at(wanted));
        run(crowd, 5 * sim::ticks_per_second);
        constexpr int looks = 30;
        const Rectangle middle{{20.0F, 0.0F}, {40.0F, corridor_width}};
        float speeds = 0.0F;
        float count = 0.0F;
        for (int look = 0; look < looks; ++look) {
            run(crowd, 10);
            for (const sim::Zombie& person : crowd.snapshot()) {
                const auto counts = static_cast<float>(count_within({person}, middle));
                speeds += counts * person.velocity.x;
                count += counts;
            }
        }
        const float density = count / looks / (middle.size().x * corridor_width);
        const float weidmann = 1.34F * (1.0F - std::exp(-1.913F * (1.0F / density - 1.0F / 5.4F)));
        report(fmt::format("speed at {:.2f} a square metre", density), speeds / count);
        EXPECT_NEAR(density, wanted, 0.15F * wanted);
        EXPECT_NEAR(speeds / count, weidmann, 0.25F) << "at " << density << " a square metre";
    }
}

TEST_F(Pedestrians, PassDoorsAtThePublishedRate) {
    for (const float width : {1.0F, 2.0F, 4.0F}) {
        sim::Crowd crowd = start(room_with_door(width));
        const std::vector<float> times = arrival_times(crowd, 400.0F);
        ASSERT_EQ(times.size(), 300U) << width << " m";
        const float flow = 240.0F / (times[270] - times[30]) / width;
        report(fmt::format("persons a metre a second through {} m", width), flow);
        EXPECT_GE(flow, 1.1F) << width << " m";
        EXPECT_LE(flow, 2.5F) << width << " m";
    }
}

TEST_F(Pedestrians, KeepTheirSpeedDownACorridorAsRimeaTest1Asks) {
    Trial trial = pedestrians_on(field({42.0F, 2.0F}), {41.0F, 1.0F}, 0.5F);
    trial.definition.free_speed = 1.33F;
    trial.agents = walkers_at({{0.5F, 1.0F}});
    sim::Crowd crowd = start(trial);
    const std::vector<float> times = arrival_times(crowd, 40.0F);
    ASSERT_EQ(times.size(), 1U);
    report("seconds for 40 m", times[0]);
    EXPECT_GE(times[0], 26.0F);
    EXPECT_LE(times[0], 34.0F);
}

TEST_F(Pedestrians, GetRoundALeftCornerAsRimeaTest6Asks) {
    const Trial trial = left_corner();
    sim::Crowd crowd = start(trial);
    while (crowd.alive() > 0 && crowd.ticks() < 60UL * sim::ticks_per_second) {
        crowd.tick();
        ASSERT_EQ(count_in_walls(trial.level, crowd.snapshot(), 0.19F), 0) << "at tick " << crowd.ticks();
    }
    report("seconds until all are round", static_cast<double>(crowd.ticks()) / sim::ticks_per_second);
    EXPECT_EQ(crowd.alive(), 0U);
}

TEST_F(Pedestrians, WalkAlikeInAnyOrder) {
    expect_any_order_agrees(corridor_at(3.0F), 200);
    expect_any_order_agrees(room_with_door(1.0F), 600);
    expect_any_order_agrees(left_corner(), 600);
}

}  // namespace
}  // namespace shamble::test
