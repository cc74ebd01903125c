#include <fstream>
#include <sstream>

#include "core/random.hpp"
#include "level/level_file.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

struct Journey {
    glm::vec2 start;
    glm::vec2 goal;
    float optimal_length;
};

/// Evenly picked from a Moving AI scenario file, whose routes are listed from short to long.
std::vector<Journey> published_journeys(const std::filesystem::path& path, const Level& level,
                                        std::size_t count) {
    std::ifstream file(path);
    std::vector<Journey> all;
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        std::string ignored;
        glm::ivec4 cells;
        float length = 0.0F;
        if (fields >> ignored >> ignored >> ignored >> ignored >> cells.x >> cells.y >> cells.z >> cells.w >>
            length) {
            all.push_back({level.centre_of({cells.x, level.cells.y - 1 - cells.y}),
                           level.centre_of({cells.z, level.cells.y - 1 - cells.w}), length});
        }
    }
    std::vector<Journey> picked;
    for (std::size_t number = 1; number <= count; ++number) {
        picked.push_back(all.at(number * (all.size() - 1) / count));
    }
    return picked;
}

class Routes : public CrowdTest {
protected:
    /// Returns the time taken over that of the optimal length.
    float expect_timely(const Level& level, const Journey& journey, float speed) {
        constexpr float exit_radius = 0.5F;
        sim::Crowd crowd = start({level,
                                  {.free_speed = speed, .exit_radius = exit_radius, .goals = {journey.goal}},
                                  walkers_at({journey.start})});
        const float allowed = 1.1F * journey.optimal_length / speed + 3.0F;
        const std::vector<float> times = arrival_times(crowd, allowed + 1.0F);
        const float taken = times.empty() ? 1e9F : times[0];
        // A path along eight directions is at most this much longer than the shortest.
        constexpr float octile_excess = 1.0824F;
        const float at_least = std::max(glm::distance(journey.start, journey.goal),
                                        0.9F * journey.optimal_length / octile_excess);
        EXPECT_LE(taken, allowed) << "from " << journey.start.x << ", " << journey.start.y;
        EXPECT_GE(taken, (at_least - exit_radius) / speed)
            << "from " << journey.start.x << ", " << journey.start.y;
        return taken * speed / journey.optimal_length;
    }
};

class PublishedRoutes : public Routes, public testing::WithParamInterface<std::string_view> {};

TEST_P(PublishedRoutes, AreWalkedInTime) {
    SKIP_WITHOUT_SAMPLES();
    const std::string scenario(GetParam());
    const std::string map =
        scenario.substr(0, std::min(scenario.find(".map"), scenario.find("-even"))) + ".map";
    const Level level = load_level(sample_file("maps/" + map));
    float worst = 0.0F;
    for (const Journey& journey : published_journeys(sample_file("maps/" + scenario), level, 4)) {
        worst = std::max(worst, expect_timely(level, journey, 6.0F));
    }
    report("time over that of the optimal length, at worst", worst);
}

INSTANTIATE_TEST_SUITE_P(, PublishedRoutes,
                         testing::Values("8room_000.map.scen", "Berlin_0_256.map.scen",
                                         "NewYork_0_1024.map.scen", "Paris_1_512.map.scen",
                                         "maze512-32-0.map.scen", "warehouse-20-40-10-2-2-even-1.scen"),
                         [](const auto& scenario) {
                             return std::string(scenario.param.substr(0, scenario.param.find_first_of("_-")));
                         });

TEST_F(Routes, WindThroughDoorsOfOneCell) {
    for (const float cell_size : {0.5F, 1.0F, 4.0F}) {
        // Six walls, with doors at opposite ends in turn.
        Level level = field(glm::vec2(25.0F, 9.0F) * cell_size, cell_size);
        for (int wall = 0; wall < 6; ++wall) {
            const glm::vec2 door(2 + 4 * wall, wall % 2 == 0 ? 7 : 1);
            add_wall(level, glm::vec2(door.x, 0.0F) * cell_size, glm::vec2(door.x + 1.0F, 9.0F) * cell_size);
            clear_wall(level, door * cell_size, (door + 1.0F) * cell_size);
        }
        const float cells = 4.0F + 5.0F * (6.0F + 2.0F * std::sqrt(2.0F));
        expect_timely(level, {level.centre_of({0, 7}), level.centre_of({24, 1}), cells * cell_size},
                      1.5F * std::max(cell_size, 1.0F));
        expect_any_order_agrees(
            {level,
             {.goals = {level.centre_of({24, 1})}},
             walkers_at({level.centre_of({0, 7}), level.centre_of({4, 4}), level.centre_of({8, 2})})},
            200);
    }
}

TEST_F(Routes, AreStraightOverOpenGround) {
    const glm::vec2 goal(50.3F, 50.6F);
    std::vector<glm::vec2> starts;
    for (int degrees = 3; degrees < 360; degrees += 17) {
        starts.push_back(goal +
                         45.0F * glm::vec2(std::cos(degrees * pi / 180), std::sin(degrees * pi / 180)));
    }
    sim::Crowd crowd =
        start({field({100.0F, 100.0F}), {.free_speed = 4.0F, .goals = {goal}}, walkers_at(starts)});
    for (int second = 1; second <= 10; ++second) {
        run(crowd, sim::ticks_per_second);
        for (const sim::Zombie& zombie : crowd.snapshot()) {
            const glm::vec2 on_line = glm::mix(starts[zombie.id], goal, 4.0F * second / 45.0F);
            ASSERT_LT(glm::distance(zombie.position, on_line), 0.4F)
                << zombie.id << " after " << second << " s";
            ASSERT_LE(glm::length(zombie.velocity), 4.001F);
        }
    }
}

TEST_F(Routes, NeitherStickNorScrapeAtACorner) {
    for (const float cell_size : {0.1F, 0.25F, 1.0F}) {
        // Dead against a pillar's corner, dead against its face, and along its side.
        for (const glm::vec2 from : {glm::vec2(2.5F, 2.5F), glm::vec2(2.5F, 6.0F), glm::vec2(2.5F, 5.0F)}) {
            Trial trial{field({12.0F, 12.0F}, cell_size),
                        {.free_speed = 2.0F, .exit_radius = 0.3F, .goals = {12.0F - from}},
                        walkers_at({from})};
            add_wall(trial.level, {5.0F, 5.0F}, {7.0F, 7.0F});
            sim::Crowd crowd = start(trial);
            for (int tick = 0; tick < 6 * sim::ticks_per_second; ++tick) {
                crowd.tick();
                ASSERT_EQ(count_in_walls(trial.level, crowd.snapshot(), 0.24F), 0);
            }
            EXPECT_EQ(crowd.alive(), 0U) << "from y = " << from.y << " on cells of " << cell_size << " m";
        }
    }
}

// Whatever the walls, everyone who has a route gets to its end.
TEST_F(Routes, LeadEveryoneOutOfRandomRubble) {
    Random random(5);
    for (const float cell_size : {0.2F, 0.3F, 0.5F, 1.0F}) {
        Level level = field({30.0F, 30.0F}, cell_size);
        for (int stone = 0; stone < 220; ++stone) {
            const glm::vec2 corner{random.between(0.0F, 30.0F), random.between(0.0F, 30.0F)};
            add_wall(level, corner, corner + 0.9F);
        }
        clear_wall(level, {12.0F, 12.0F}, {18.0F, 18.0F});
        const sim::Spawn everywhere{.area = {{0.0F, 0.0F}, level.size()}, .count = 150};
        sim::Crowd crowd(level, {.capacity = 150, .exit_radius = 2.0F, .horde = {everywhere}}, timer);
        EXPECT_EQ(arrival_times(crowd, 60.0F).size(), 150U) << "cells of " << cell_size << " m";
    }
}

TEST_F(Routes, AvoidAGapTooNarrowForABody) {
    Level level = field({10.0F, 10.0F}, 0.1F);
    add_wall(level, {5.0F, 0.0F}, {5.1F, 8.0F});
    clear_wall(level, {5.0F, 1.8F}, {5.1F, 2.2F});
    EXPECT_GT(expect_timely(level, {{3.0F, 2.0F}, {7.0F, 2.0F}, 13.5F}, 2.0F), 0.9F);
}

TEST_F(Routes, LeadToTheNearestOfSeveralGoalsOnFoot) {
    Trial trial{field({40.0F, 20.0F}),
                {.free_speed = 4.0F, .goals = {{10.5F, 2.5F}, {25.5F, 2.5F}, {38.5F, 18.5F}}},
                walkers_at({{3.0F, 9.0F}, {14.0F, 2.5F}, {36.0F, 10.0F}})};
    add_wall(trial.level, {12.0F, 0.0F}, {13.0F, 18.0F});
    sim::Crowd crowd = start(trial);
    run(crowd, 4 * sim::ticks_per_second);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        EXPECT_LT(glm::distance(zombie.position, trial.definition.goals[zombie.id]), 0.3F) << zombie.id;
    }
}

TEST_F(Routes, FollowAGoalThatRunsRoundABlockOrJumps) {
    Trial trial{field({160.0F, 160.0F}),
                {.free_speed = 5.0F, .goals = {{20.0F, 20.0F}}},
                walkers_at({{10.0F, 20.0F}, {150.0F, 150.0F}})};
    add_wall(trial.level, {0.0F, 22.0F}, {78.0F, 58.0F});
    sim::Crowd crowd = start(trial);
    glm::vec2 goal = trial.definition.goals[0];
    for (int tick = 0; tick < 2400; ++tick) {
        goal += (tick < 900    ? glm::vec2(4.0F, 0.0F)
                 : tick < 1500 ? glm::vec2(0.0F, 4.0F)
                               : glm::vec2(-4.0F, 0.0F)) /
                60.0F;
        crowd.tick({.goals = {goal}});
    }
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        EXPECT_LT(glm::distance(zombie.position, goal), 1.5F) << zombie.id;
    }
    run(crowd, 30 * sim::ticks_per_second, {.goals = {{60.0F, 5.0F}}});
    EXPECT_EQ(count_within(crowd.snapshot(), {{58.0F, 3.0F}, {62.0F, 7.0F}}), 2);
}

TEST_F(Routes, CloseAndOpenWithADoor) {
    Trial trial{
        field({20.0F, 20.0F}), {.free_speed = 3.0F, .goals = {{18.0F, 2.5F}}}, walkers_at({{2.0F, 2.5F}})};
    add_wall(trial.level, {10.0F, 0.0F}, {11.0F, 20.0F});
    clear_wall(trial.level, {10.0F, 2.0F}, {11.0F, 3.0F});
    sim::Crowd crowd = start(trial);

    crowd.tick({.obstacles = {{.first_cell = {10, 2}}}});
    run(crowd, 10 * sim::ticks_per_second);
    const sim::Zombie sealed_in = crowd.snapshot().at(0);
    EXPECT_EQ(sealed_in.state, sim::State::wander);
    EXPECT_GT(glm::length(sealed_in.velocity), 0.5F);
    EXPECT_LT(sealed_in.position.x, 10.0F);

    crowd.tick({.obstacles = {{.first_cell = {10, 17}, .solid = false}}});
    run(crowd, 14 * sim::ticks_per_second);
    EXPECT_LT(glm::distance(crowd.snapshot().at(0).position, trial.definition.goals[0]), 0.3F);
}

TEST_F(Routes, SpillFromAJammedStreetIntoASideStreet) {
    const auto through_the_side_street = [this](float jam_cost) {
        // A gate of 1 m lies straight ahead, and a street of 4 m is a detour of about 20 m.
        Trial trial{field({60.0F, 40.0F}), {.exit_radius = 3.0F, .goals = {{56.0F, 10.5F}}}};
        trial.definition.tuning.steering.jam_cost = jam_cost;
        add_wall(trial.level, {32.0F, 0.0F}, {40.0F, 32.0F});
        add_wall(trial.level, {32.0F, 36.0F}, {40.0F, 40.0F});
        clear_wall(trial.level, {32.0F, 10.0F}, {40.0F, 11.0F});
        add_block(trial.agents, {{4.0F, 1.0F}, {28.0F, 19.0F}}, {32, 24});
        sim::Crowd crowd = start(trial);
        int most = 0;
        for (int second = 0; second < 35; ++second) {
            run(crowd, sim::ticks_per_second);
            most = std::max(most, count_within(crowd.snapshot(), {{32.0F, 32.0F}, {40.0F, 36.0F}}));
        }
        return most;
    };
    EXPECT_EQ(through_the_side_street(0.0F), 0);
    EXPECT_GT(through_the_side_street(sim::preset("zombie").steering.jam_cost), 20);
}

}  // namespace
}  // namespace shamble::test
