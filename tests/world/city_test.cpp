#include "level/city.hpp"

#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "content/ground_map.hpp"
#include "content/regions.hpp"
#include "tests/world/plans.hpp"

namespace shamble {
namespace {

/// Dijkstra's algorithm over the eight neighbours, in tenths of a metre.
float metres_by_road(const Level& level, glm::vec2 from, glm::vec2 to) {
    std::vector<std::uint8_t> reached = level.walls;
    std::vector<std::vector<glm::ivec2>> by_distance(5000);
    by_distance[0].push_back(level.cell_at(from));
    for (std::size_t distance = 0; distance + 14 < by_distance.size(); ++distance) {
        for (const glm::ivec2 cell : by_distance[distance]) {
            if (std::exchange(reached[level.index_of(cell)], 1) != 0) {
                continue;
            }
            if (cell == level.cell_at(to)) {
                return static_cast<float>(distance) / 10.0F;
            }
            for (int step = 0; step < 9; ++step) {
                const glm::ivec2 next{cell.x + step % 3 - 1, cell.y + step / 3 - 1};
                if (reached[static_cast<std::size_t>(next.y) * level.cells.x + next.x] == 0) {
                    by_distance[distance + (step % 2 == 0 ? 14 : 10)].push_back(next);
                }
            }
        }
    }
    return 1e9F;
}

void expect_clear_around(const Level& level, glm::vec2 place, int metres) {
    for (int y = -metres; y <= metres; ++y) {
        for (int x = -metres; x <= metres; ++x) {
            ASSERT_FALSE(level.is_wall(level.cell_at(place) + glm::ivec2(x, y)));
        }
    }
    for (const Prop& prop : level.props) {
        ASSERT_GT(glm::distance(glm::vec2(prop.position), place), prop.model == "camp_fire" ? 1.5F : 2.0F);
    }
}

TEST(City, IsConnectedWithAClearStartAndRescueForAnySeed) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        const Level city = generate_city(seed, seed < 6 ? city_side : 256 + 37 * static_cast<int>(seed - 6));
        EXPECT_EQ(Regions(city.cells, city.walls).size(), 1U);
        EXPECT_LE(city.ground.size(), most_ground_patches);
        EXPECT_EQ(test::count_of(city, "camp_fire"), 1);
        expect_clear_around(city, city.player_start, 6);
        expect_clear_around(city, city.rescue.value(), 8);
    }
}

TEST(City, TheRescueIsThreeToFourHundredMetresAwayByRoad) {
    for (std::uint64_t seed = 20; seed < 24; ++seed) {
        const Level city = generate_city(seed);
        EXPECT_THAT(metres_by_road(city, city.player_start, city.rescue.value()),
                    testing::AllOf(testing::Ge(300.0F), testing::Le(400.0F)))
            << seed;
    }
}

TEST(City, ASeedGivesOneCityAndAnotherSeedAnother) {
    EXPECT_TRUE(generate_city(5, 300) == generate_city(5, 300));
    EXPECT_NE(generate_city(5, 300).walls, generate_city(6, 300).walls);
}

TEST(City, CoversASquareKilometreWithVariedBuildingsParksAndBarricades) {
    const Level city = generate_city(3);
    EXPECT_GE(city.size().x * city.size().y, 1e6F);
    EXPECT_GT(std::set(city.walls.begin(), city.walls.end()).size(), 40U);
    EXPECT_GT(std::ranges::count(city.ground, GroundPatch::Kind::grass, &GroundPatch::kind), 20);
    for (const char* model : {"barricade", "barrel", "tree", "street_lamp", "car_wreck", "dumpster"}) {
        EXPECT_GT(test::count_of(city, model), 100) << model;
    }
}

TEST(City, EveryBarrelStandsNearEnoughToAnotherToSetItOff) {
    std::vector<Prop> barrels = generate_city(9, 512).props;
    std::erase_if(barrels, [](const Prop& prop) { return !prop.explodes; });
    ASSERT_GT(barrels.size(), 50U);
    for (const Prop& barrel : barrels) {
        const auto is_near = [&](const Prop& other) {
            return glm::distance(other.position, barrel.position) < 3.0F;
        };
        EXPECT_GE(std::ranges::count_if(barrels, is_near), 2);
    }
}

}  // namespace
}  // namespace shamble
