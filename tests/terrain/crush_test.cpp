// What weight does: the horde's to the player, a vehicle's to the horde, and what a breach leaves.
#include <fmt/format.h>

#include "game/modes/modes.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"
#include "level/level_file.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

Level square_with(std::string_view members) {
    return decode_level(
        fmt::format(R"({{"format": "shamble-level", "version": 3, "size": [20, 20], "cell_size": 0.5, {}}})",
                    members),
        "square.json");
}

class Weight : public CrowdTest {
protected:
    /// After 15 s among zombies who never get to bite.
    float health_among(std::string_view members, std::uint32_t zombies) {
        rules::Rules game(rules::World(square_with(members), 1, rules::Difficulty::easy),
                          modes::story.script({}));
        sim::CrowdDefinition definition{.capacity = zombies, .heights = game.world().follows_heights};
        definition.horde.push_back({.area = {{4, 0}, {20, 20}}, .count = zombies, .sealed_too = true});
        definition.tuning.behaviour.bite_seconds = 60.0F;
        sim::Crowd crowd(game.world().terrain(), definition, timer);
        sim::Events events;
        for (int tick = 0; tick < 900 && game.world().outcome == rules::RunOutcome::playing; ++tick) {
            events = crowd.tick(game.tick({}, events));
        }
        return game.world().own<rules::Health>().points;
    }
};

TEST_F(Weight, ACrushKillsButNotAFewNorThoseBehindOrBelowAWall) {
    EXPECT_EQ(health_among(R"("player_start": [1, 1])", 500), 0.0F);
    EXPECT_EQ(health_among(R"("player_start": [10, 10])", 10), 100.0F);
    EXPECT_EQ(health_among(R"("player_start": [2, 10], "walls": [{"line": [[3, 0], [3, 20]]}])", 500),
              100.0F);
    EXPECT_EQ(health_among(R"("player_start": [3, 10],
                              "walls": [{"box": [[2, 9], [4, 11]], "height": 4, "walkable": true}])",
                           500),
              100.0F);
}

TEST_F(Weight, AVehicleKillsThoseWhomItTouchesUnlessItCrawls) {
    rules::World world(square_with(R"("player_start": [1, 1])"), 1, rules::Difficulty::easy);
    sim::Crowd crowd(world.terrain(), {.capacity = 5, .free_speed = 0.0F}, timer);
    crowd.place(walkers_at({{13.2F, 10}, {6.8F, 10}, {10, 11.2F}, {10, 12}, {14, 10}}));
    for (const auto& [speed, alive] : {std::pair(0.5F, 5U), std::pair(-5.0F, 2U)}) {
        rules::plough(world, {{10, 10, 0}, 0}, speed, {3, 1});
        crowd.tick(world.commands);
        crowd.tick({});
        EXPECT_EQ(crowd.alive(), alive);
    }
}

TEST(Breaches, ADoorOnAPlatformLeavesThePlatformAndACheckpointKeepsEveryBreach) {
    const Level level = square_with(R"("player_start": [1, 1],
        "walls": [{"box": [[0, 0], [20, 20]], "height": 2, "walkable": true},
                  {"line": [[10.25, 0], [10.25, 20]], "height": 5, "strength": 9}],
        "doors": [{"position": [10.25, 10], "strength": 5}],
        "props": [{"model": "barricade", "position": [15.25, 5.25], "strength": 5}])");
    rules::World world(level, 1, rules::Difficulty::easy);
    rules::update_doors(world);
    for (const glm::ivec2 cell : {glm::ivec2(20, 18), glm::ivec2(20, 4), glm::ivec2(30, 10)}) {
        ASSERT_TRUE(world.terrain().at(cell).blocks_walking);
        rules::break_cells(world, {.first_cell = cell, .value = world.terrain().at(cell).broken()});
    }
    EXPECT_TRUE(std::ranges::all_of(world.terrain().values, [](Cell cell) { return cell.floor == 8; }));

    rules::World resumed(level, 1, rules::Difficulty::easy);
    rules::restore(resumed, rules::checkpoint_of(world, 0).progress.value_or(rules::Progress()));
    rules::update_doors(resumed);
    EXPECT_TRUE(resumed.terrain() == world.terrain());
    EXPECT_EQ(resumed.broken_props, std::set<std::size_t>{0});
    EXPECT_TRUE(resumed.entities.all<rules::DoorState>().begin()->second.broken());
}

}  // namespace
}  // namespace shamble::test
