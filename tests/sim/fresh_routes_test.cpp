// How soon routes follow a goal on a large level.
#include <cmath>

#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

class FreshRoutes : public CrowdTest {
protected:
    /// The most by which any of them faces away from the goal, in radians.
    static float worst_bearing(const Zombies& watchers, glm::vec2 goal) {
        float worst = 0.0F;
        for (const sim::Zombie& watcher : watchers) {
            worst = std::max(worst, std::abs(std::remainder(
                                        watcher.heading - angle_of(goal - watcher.position), 2.0F * pi)));
        }
        return worst;
    }

    /// On rings round a point.
    static std::vector<sim::Agent> watchers_round(glm::vec2 middle, std::initializer_list<float> radii) {
        std::vector<glm::vec2> places;
        for (const float radius : radii) {
            for (int spoke = 0; spoke < 13; ++spoke) {
                places.push_back(middle + radius * direction_of_radians(2.0F * pi * spoke / 13.0F));
            }
        }
        return walkers_at(places);
    }

    static constexpr int turning_ticks = 15;
};

TEST_F(FreshRoutes, AreRightWithinASecondNearbyAndWithinTenEverywhereOnFourKilometres) {
    const glm::vec2 goal(2048.0F, 2048.0F);
    sim::Crowd crowd = start({field({4096.0F, 4096.0F}),
                              {.free_speed = 0.01F, .goals = {goal - glm::vec2(600.0F, 0.0F)}},
                              watchers_round(goal, {20.0F, 60.0F, 195.0F, 250.0F, 700.0F, 2000.0F})});
    // It is still on its way when marches of every sort are under way.
    for (int tick = 0; tick < 100; ++tick) {
        crowd.tick({.goals = {goal - glm::vec2(600.0F - 6.0F * tick, 0.0F)}});
    }
    run(crowd, 60 + turning_ticks, {.goals = {goal}});
    const Zombies watchers = crowd.snapshot();
    EXPECT_LT(worst_bearing({watchers.begin(), watchers.begin() + 39}, goal), 0.06F);
    run(crowd, 540);
    EXPECT_LT(worst_bearing(crowd.snapshot(), goal), 0.06F);
}

// Changing a cell sends the routes round it to the GPU again, and so does restoring a save.
TEST_F(FreshRoutes, OutlastAChangeOfCellsAndASave) {
    const glm::vec2 goal(320.0F, 320.0F);
    const Trial trial{field({640.0F, 640.0F}),
                      {.capacity = 13, .free_speed = 0.01F, .goals = {goal - glm::vec2(100.0F, 0.0F)}},
                      watchers_round(goal, {300.0F})};
    sim::Crowd crowd = start(trial);
    run(crowd, 60, {.goals = {goal}});
    for (const sim::Agent& watcher : trial.agents) {
        crowd.tick({.cell_changes = {{glm::ivec2(watcher.position), {1, 1}, {.blocks_sight = true}}}});
    }
    run(crowd, turning_ticks);
    EXPECT_LT(worst_bearing(crowd.snapshot(), goal), 0.06F);
    crowd = sim::Crowd(trial.terrain(), trial.definition, timer, crowd.save(), "save");
    run(crowd, turning_ticks);
    EXPECT_LT(worst_bearing(crowd.snapshot(), goal), 0.06F);
}

// Tiles know only the wide gap, far to the north.
TEST_F(FreshRoutes, KeepToANarrowGateFarAwayWhileTheGoalMoves) {
    Trial trial{field({1024.0F, 1024.0F}),
                {.free_speed = 10.0F, .goals = {{100.0F, 100.0F}}},
                walkers_at({{700.0F, 100.0F}})};
    add_wall(trial.level, {600.0F, 0.0F}, {601.0F, 900.0F});
    clear_wall(trial.level, {600.0F, 99.0F}, {601.0F, 101.0F});
    sim::Crowd crowd = start(trial);
    for (int tick = 0; tick < 720; ++tick) {
        crowd.tick({.goals = {{100.0F, 100.0F + 0.05F * tick}}});
    }
    EXPECT_LT(crowd.snapshot().at(0).position.x, 600.0F);
}

}  // namespace
}  // namespace shamble::test
