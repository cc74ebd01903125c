#include "level/quarter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "content/ground_map.hpp"
#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "level/city.hpp"
#include "level/level_defaults.hpp"
#include "level/plan/plan_file.hpp"
#include "level/wall_painter.hpp"

namespace shamble {
namespace {

template <typename Visit>
void for_cells_in(const Level& level, const Rectangle& box, const Visit& visit) {
    const glm::ivec2 end(glm::round(box.high / level.cell_size));
    const glm::ivec2 first(glm::round(box.low / level.cell_size));
    for (glm::ivec2 cell = first; cell.y < end.y; ++cell.y) {
        for (cell.x = first.x; cell.x < end.x; ++cell.x) {
            visit(cell);
        }
    }
}

/// By cell: whether one can walk there and back, by steps of at most half a metre.
std::vector<bool> walked_from(const Level& level, glm::vec2 start) {
    std::vector<bool> reached(level.walls.size());
    std::vector<glm::ivec2> next{level.cell_at(start)};
    reached[level.index_of(next[0])] = true;
    while (!next.empty()) {
        const glm::ivec2 cell = next.back();
        next.pop_back();
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            if (!level.is_wall(cell + way) && !reached[level.index_of(cell + way)] &&
                std::abs(level.traits_at(cell + way).floor - level.traits_at(cell).floor) <= 2) {
                reached[level.index_of(cell + way)] = true;
                next.push_back(cell + way);
            }
        }
    }
    return reached;
}

void expect_closed_but_for_gateways(Level level, const Rectangle& line) {
    for (const Gateway& gateway : gateways_of(level, line)) {
        for_cells_in(level, gateway.area, [&](glm::ivec2 cell) {
            EXPECT_EQ(std::exchange(level.walls[level.index_of(cell)], 12), 0);
            EXPECT_EQ(level.traits_at(cell).floor, 0);
        });
    }
    std::ranges::replace(level.walls, under_prop, 0);
    const std::vector<bool> reached = walked_from(level, level.rescue.value());
    int outside = 0;
    for_cells_in(level, {glm::vec2(0.0F), level.size()}, [&](glm::ivec2 cell) {
        outside += reached[level.index_of(cell)] && !line.contains(level.centre_of(cell)) ? 1 : 0;
    });
    EXPECT_EQ(outside, 0);
}

/// Returns the square metres of the spawn areas from which the start can be walked to.
float expect_ready_for_siege(const Level& level, std::uint32_t zombies) {
    const Quarter quarter = level.properties.quarter.value();
    EXPECT_TRUE(quarter.has_walls);
    EXPECT_TRUE(quarter.outer.encloses(quarter.inner));
    EXPECT_TRUE(quarter.inner.contains(level.rescue.value()));
    EXPECT_TRUE(quarter.outer.contains(level.player_start));
    EXPECT_GE(level.floor_at(level.player_start), 3.5F);
    expect_closed_but_for_gateways(level, quarter.outer);
    expect_closed_but_for_gateways(level, quarter.inner);

    const std::vector<bool> reached = walked_from(level, level.player_start);
    EXPECT_TRUE(reached[level.index_of(level.cell_at(level.rescue.value()))]);
    int cells = 0;
    int within = 0;
    for (const Rectangle& area : level.spawn_areas) {
        for_cells_in(level, area, [&](glm::ivec2 cell) {
            cells += reached[level.index_of(cell)] ? 1 : 0;
            within += quarter.outer.contains(level.centre_of(cell)) ? 1 : 0;
        });
    }
    EXPECT_EQ(within, 0);
    Level again = level;
    fortify(again, zombies);
    EXPECT_TRUE(again == level);
    return static_cast<float>(cells) * level.cell_size * level.cell_size;
}

struct TownSize {
    std::uint32_t zombies;
    float density;
    float wall;
    std::size_t gateways;
    int seeds;
};

void expect_good_town(const Level& level, const TownSize& size) {
    EXPECT_GE(expect_ready_for_siege(level, size.zombies) * size.density, static_cast<float>(size.zombies));
    const Quarter quarter = level.properties.quarter.value();
    EXPECT_EQ(level.floor_at(level.player_start), size.wall + 3.0F);
    EXPECT_EQ(level.player_start.y, quarter.outer.high.y - 1.5F);
    EXPECT_LE(level.ground.size(), most_ground_patches);
    EXPECT_EQ(gateways_of(level, quarter.outer).size(), size.gateways);
    for (const Gateway& gateway : gateways_of(level, quarter.outer)) {
        EXPECT_EQ(glm::dot(gateway.area.size(), glm::abs(gateway.outwards)), 3.0F);
        EXPECT_NEAR(glm::dot(gateway.area.size(), 1.0F - glm::abs(gateway.outwards)), 7.0F, 1.0F);
        EXPECT_FALSE(quarter.outer.contains(gateway.area.centre() + 2.0F * gateway.outwards));
    }
    EXPECT_EQ(gateways_of(level, quarter.inner).size(), 3U);
    const glm::vec2 pad = level.rescue.value();
    for_cells_in(level, {pad - 9.0F, pad + 9.0F}, [&](glm::ivec2 cell) {
        EXPECT_TRUE(!level.is_wall(cell) && level.traits_at(cell).floor == 0);
    });
    // That takes in the top of every stretch of wall.
    EXPECT_EQ(std::ranges::count(walked_from(level, level.player_start), true),
              std::ranges::count(level.walls, 0));
    for (const Rectangle& area : level.spawn_areas) {
        EXPECT_GE(area.low.y, quarter.outer.high.y + 60.0F);
        EXPECT_LE(area.high.y, quarter.outer.high.y + 750.0F);
    }
}

TEST(SiegeTown, IsClosedConnectedAndHoldsItsHorde) {
    for (const TownSize size : {TownSize{1, 0.25F, 3.5F, 3, 4},
                                {3'000, 0.25F, 3.5F, 3, 12},
                                {30'000, 0.5F, 4.5F, 5, 4},
                                {100'000, 0.8F, 5.0F, 6, 2},
                                {1'000'000, 1.2F, 6.5F, 7, 1}}) {
        for (int seed = 1; seed <= size.seeds; ++seed) {
            SCOPED_TRACE(testing::Message() << size.zombies << " zombies, seed " << seed);
            expect_good_town(generate_siege_town(seed, size.zombies), size);
        }
    }
}

TEST(SiegeTown, EveryWallOfAnySizeHasStairs) {
    Random random(5);
    for (int seed = 0; seed < 24; ++seed) {
        const std::uint32_t zombies = 500 + random.below(400) * random.below(400);
        SCOPED_TRACE(testing::Message() << zombies << " zombies, seed " << seed);
        const Level level = generate_siege_town(seed, zombies);
        EXPECT_EQ(std::ranges::count(walked_from(level, level.player_start), true),
                  std::ranges::count(level.walls, 0));
    }
}

TEST(SiegeTown, RefusesAHordeForWhichNoLevelIsWideEnough) {
    EXPECT_THROW(generate_siege_town(1, 100'000'000), InputError);
}

TEST(SiegeTown, FollowsItsSeed) {
    EXPECT_TRUE(generate_siege_town(3, 3000) == generate_siege_town(3, 3000));
    EXPECT_NE(generate_siege_town(3, 3000).walls, generate_siege_town(4, 3000).walls);
}

TEST(SiegeTown, IsTheSameWhenSavedAndOpened) {
    const Level town = generate_siege_town(2, 3000);
    const Level opened = build_level(decode_plan(encode_plan(plan_of(town)), "test"));
    EXPECT_TRUE(opened.walls == town.walls);
    EXPECT_TRUE(opened.traits == town.traits);
    EXPECT_TRUE(opened.props == town.props);
    EXPECT_TRUE(opened.spawn_areas == town.spawn_areas);
    EXPECT_EQ(opened.properties.quarter, town.properties.quarter);
}

TEST(Fortify, WallsInAQuarterOfACity) {
    for (const std::uint32_t zombies : {3'000, 30'000, 1'000'000}) {
        for (int seed = 5; seed < 8; ++seed) {
            SCOPED_TRACE(testing::Message() << zombies << " zombies, seed " << seed);
            const Level city = generate_city(seed, 448);
            Level level = city;
            fortify(level, zombies);
            EXPECT_GT(expect_ready_for_siege(level, zombies), 10'000.0F);
            int houses_changed = 0;
            for (std::size_t index = 0; index < city.walls.size(); ++index) {
                houses_changed +=
                    city.walls[index] > under_prop && city.walls[index] != level.walls[index] ? 1 : 0;
            }
            EXPECT_EQ(houses_changed, 0);
        }
    }
}

TEST(Fortify, TakesAnyCellSize) {
    for (const float cell_size : {0.1F, 0.3F, 0.5F, 1.0F, 1.5F, 2.0F, 5.0F, 64.0F}) {
        for (int seed = 0; seed < (cell_size < 0.3F ? 1 : 6); ++seed) {
            SCOPED_TRACE(testing::Message() << "cells of " << cell_size << " m, seed " << seed);
            const double metre = std::max(cell_size / 2.0, 1.0);
            Level level =
                open_level(glm::round(glm::dvec2(150.0, 120.0) * (metre / cell_size)), cell_size, "test");
            Random random(seed);
            for (int house = 0; house < 10 * seed; ++house) {
                const glm::dvec2 low{random.between(0.0F, 150.0F), random.between(0.0F, 120.0F)};
                const glm::dvec2 size{random.between(2.0F, 16.0F), random.between(2.0F, 16.0F)};
                WallPainter(level).box(metre * low, metre * (low + size), 4 + random.below(30));
            }
            place_player_and_spawns(level, std::nullopt, "test");
            fortify(level, 3000);
            EXPECT_GT(expect_ready_for_siege(level, 3000), 1000.0F);
        }
    }
}

Plan field_with(const Quarter& quarter) {
    return {.properties = {.quarter = quarter}, .cells = {120, 120}, .cell_size = 1.0F};
}

std::string why_not_fortified(Level level) {
    const Level before = level;
    try {
        fortify(level, 3000);
    } catch (const InputError& error) {
        EXPECT_TRUE(level == before);
        return error.what();
    }
    return "";
}

TEST(Fortify, RaisesWallsAlongTheLevelsOwnLines) {
    const Quarter drawn{{{30, 0}, {90, 60}}, {{45, 10}, {75, 40}}};
    Level level = build_level(field_with(drawn));
    fortify(level, 3000);
    expect_ready_for_siege(level, 3000);
    EXPECT_EQ(level.properties.quarter, (Quarter{drawn.outer, drawn.inner, true}));
    EXPECT_EQ(level.floor_at({30.5F, 59.5F}), 3.5F);
    EXPECT_EQ(level.floor_at({45.5F, 39.5F}), 3.0F);
    EXPECT_EQ(level.floor_at({60.0F, 0.5F}), 0.0F);  // The level's edge closes that side.
}

TEST(Fortify, SaysWhyThereIsNoRoom) {
    const auto says = [](const Plan& plan, std::string_view cause) {
        const std::string message = why_not_fortified(build_level(plan));
        EXPECT_NE(message.find(cause), std::string::npos) << message;
    };
    says({.cells = {30, 30}, .cell_size = 1.0F}, "at 30 by 30 m, it is too small");
    says(field_with({{{30, 30}, {90, 90}}, {{10, 40}, {50, 70}}}), "not within the outer");
    says(field_with({{{30, 30}, {90, 90}}, {{50, 50}, {55, 70}}}), "inner line has no room");
    says(field_with({{{30, 30}, {90, 90}}, {{31, 31}, {89, 89}}}), "no room between");
    says(field_with({.outer = {{30, 30}, {90, 90}}}), "has no inner line");
    says(field_with({{{0, 0}, {120, 120}}, {{40, 40}, {70, 70}}}), "no room for a horde");
    says(field_with({{{0, 0}, {120, 120}}, {{40, 40}, {70, 70}}, true}), "no room for a horde");
}

TEST(Quarter, NeedsVersion3AndIsReadBack) {
    Plan plan = field_with({{{30, 0}, {90, 60}}, {{45, 10}, {75, 40}}, true});
    EXPECT_EQ(decode_plan(encode_plan(plan), "test").properties, plan.properties);
    EXPECT_NE(encode_plan(plan).find(R"("version": 3)"), std::string::npos);
    plan.properties.quarter = Quarter{.inner = {{45, 10}, {75, 40}}};
    EXPECT_EQ(decode_plan(encode_plan(plan), "test").properties, plan.properties);
    plan.properties.quarter.reset();
    EXPECT_NE(encode_plan(plan).find(R"("version": 2)"), std::string::npos);
    EXPECT_EQ(encode_plan(plan).find("quarter"), std::string::npos);
}

}  // namespace
}  // namespace shamble
