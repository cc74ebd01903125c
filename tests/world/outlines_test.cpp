#include "render/world/outlines.hpp"

#include <gmock/gmock.h>

#include "render/world/ground_plan.hpp"
#include "render/world/wall_faces.hpp"
#include "tests/world/plans.hpp"

namespace shamble::render {
namespace {

constexpr std::uint8_t house_steps = 40;

std::vector<WallSide> sides_of_houses(const Level& level) {
    std::vector<WallSide> sides = Outlines(level).sides();
    std::erase_if(sides, [](const WallSide& side) { return side.top != house_steps; });
    return sides;
}

double twice_area(glm::dvec2 one, glm::dvec2 other) {
    return one.x * other.y - one.y * other.x;
}

TEST(Outlines, ASlantingWallIsOneFlatSideAtAnyAngle) {
    for (int degrees = 6; degrees < 88; degrees += 3) {
        Level level = open_level({100, 100}, 1.0F, "slant");
        const glm::vec2 way = direction_of_degrees(static_cast<float>(degrees));
        WallPainter(level).segment(50.0F - 30.0F * way, 50.0F + 30.0F * way, 12.0, house_steps);
        level.outlines.clear();
        const auto is_a_long_side = [&](const WallSide& side) {
            return std::abs(glm::dot(side.to - side.from, way)) > 50.0F;
        };
        EXPECT_EQ(std::ranges::count_if(sides_of_houses(level), is_a_long_side), 2) << degrees;
    }
}

TEST(Outlines, AWallOfAnyAngleAndThicknessIsDrawnOnItsTrueSides) {
    for (const float thickness : {1.0F, 1.3F, 12.0F}) {
        for (int degrees = 3; degrees < 180; degrees += 6) {
            Level level = open_level({100, 100}, 1.0F, "slant");
            const glm::vec2 way = direction_of_degrees(static_cast<float>(degrees));
            WallPainter(level).segment(50.0F - 30.0F * way, 50.0F + 30.0F * way, thickness, house_steps);
            std::vector<WallSide> sides = sides_of_houses(level);
            std::erase_if(sides,
                          [](const WallSide& side) { return glm::distance(side.from, side.to) < 40.0F; });
            ASSERT_EQ(sides.size(), 2U) << degrees << " degrees, " << thickness << " m";
            for (const glm::vec2 end : {sides[0].from, sides[0].to, sides[1].from, sides[1].to}) {
                EXPECT_NEAR(std::abs(twice_area(way, end - 50.0F)), 0.5F * thickness, 0.02F) << degrees;
            }
        }
    }
}

TEST(Outlines, HousesOfTwoHeightsShareOneStraightFrontWithTrueCorners) {
    Level level = open_level({60, 60}, 1.0F, "terrace");
    WallPainter painter(level);
    painter.polygon(std::to_array<glm::dvec2>({{10.2, 10.1}, {26.2, 22.1}, {20.2, 30.1}, {4.2, 18.1}}),
                    house_steps);
    painter.polygon(std::to_array<glm::dvec2>({{26.2, 22.1}, {42.2, 34.1}, {36.2, 42.1}, {20.2, 30.1}}), 20);
    const std::vector<WallSide> sides = Outlines(level).sides();
    const auto has_side = [&](glm::vec2 from, glm::vec2 to) {
        return std::ranges::any_of(sides, [&](const WallSide& side) {
            return glm::distance(side.from, from) + glm::distance(side.to, to) < 0.02F;
        });
    };
    EXPECT_TRUE(has_side({10.2F, 10.1F}, {26.2F, 22.1F}));
    EXPECT_TRUE(has_side({26.2F, 22.1F}, {42.2F, 34.1F}));
    EXPECT_TRUE(has_side({26.2F, 22.1F}, {20.2F, 30.1F})) << "the taller one's gable";
}

TEST(Outlines, CornersJogsAndThinWallsStayOnTheGrid) {
    Level level = open_level({40, 40}, 1.0F, "plan");
    WallPainter painter(level);
    painter.box({5, 5}, {25, 12}, house_steps);
    painter.box({15, 12}, {25, 13}, house_steps);
    painter.box({5, 20}, {30, 21}, house_steps);
    painter.box({35, 35}, {36, 36}, house_steps);
    EXPECT_EQ(sides_of_houses(level).size(), 6U + 4U + 4U);
    EXPECT_TRUE(Outlines(level).moved_corners().empty());
}

TEST(Outlines, NoCornerMovesAsFarAsACell) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Level level = test::jumbled_level(seed);
        level.outlines.clear();
        const Outlines outlines(level);
        ASSERT_FALSE(outlines.moved_corners().empty());
        for (const glm::ivec2 corner : outlines.moved_corners()) {
            ASSERT_LT(glm::distance(outlines.place_of(corner), glm::vec2(corner)), 1.0F) << seed;
        }
    }
}

TEST(WallFaces, RoofsCoverTheVolumeThatTheSidesEnclose) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Level level = test::jumbled_level(seed / 2, seed / 2 % 2 == 0 ? 1.0F : 0.5F);
        if (seed % 2 == 0) {
            level.outlines.clear();
        }
        double within_sides = 0.0;
        double under_roofs = 0.0;
        for (const glsl::WallFace& face : wall_faces_of(level, Outlines(level)).faces) {
            within_sides += twice_area(face.first, face.second) * (face.top - face.bottom);
            under_roofs += twice_area(face.third - face.first, face.fourth - face.second) * face.top;
        }
        EXPECT_NEAR(under_roofs / within_sides, 1.0, 1e-4) << seed;
    }
}

TEST(WallFaces, CellsUnderPropsAreNeitherDrawnNorGivenAPavement) {
    const Level empty = open_level({40, 40}, 1.0F, "empty");
    Level parked = empty;
    parked.add_prop(shipped_prop("van", {20, 20, 0}));
    EXPECT_EQ(wall_faces_of(parked, Outlines(parked)).faces.size(),
              wall_faces_of(empty, Outlines(empty)).faces.size());
    EXPECT_EQ(clearance_of(parked, Outlines(parked)).texels, clearance_of(empty, Outlines(empty)).texels);
}

TEST(Clearance, IsTheDistanceToTheNearestSide) {
    const Level level = test::jumbled_level(1);
    const Outlines outlines(level);
    const Clearance clearance = clearance_of(level, outlines);
    Random random(1);
    for (int trial = 0; trial < 600; ++trial) {
        const std::size_t index = random.below(level.walls.size());
        const glm::vec2 point = level.centre_of({index % level.cells.x, index / level.cells.x});
        float nearest = glsl::most_clearance;
        for (const WallSide& side : outlines.sides()) {
            nearest = std::min(nearest, Segment{side.from, side.to}.distance_to(point));
        }
        const float expected = level.walls[index] == 0 ? nearest : std::max(-nearest, glsl::least_clearance);
        EXPECT_NEAR(clearance.metres_at(point), expected, 0.1F);
    }
}

TEST(GroundPlan, ASmallRoomIsPavedAllOverAndALargeOneIsNot) {
    for (const auto& [side, kind] : {std::pair{7, glsl::ground_yard}, {40, glsl::ground_unplanned}}) {
        const Level room = open_level(glm::dvec2(side), 1.0F, "room");
        const GroundPlan plan(room, clearance_of(room, Outlines(room)));
        EXPECT_EQ(plan.patches.at(plan.map.numbers[plan.map.index_at(room.size() / 2.0F)]).kind, kind);
    }
}

TEST(GroundPlan, FindsARoadBetweenTwoSlantingWalls) {
    Level level = open_level({120, 120}, 1.0F, "street");
    const glm::vec2 way = direction_of_degrees(30.0F);
    for (const float aside : {-13.0F, 13.0F}) {
        const glm::vec2 middle = 60.0F + aside * glm::vec2(-way.y, way.x);
        WallPainter(level).segment(middle - 25.0F * way, middle + 25.0F * way, 10.0, house_steps);
    }
    const GroundPlan plan(level, clearance_of(level, Outlines(level)));
    const glsl::Patch road = plan.patches.at(plan.map.numbers[plan.map.index_at({60, 60})]);
    EXPECT_EQ(road.kind, glsl::ground_found_road);
    EXPECT_LT(glm::distance(road.centre, glm::vec2(60.0F)), 1.0F);
    EXPECT_GT(std::abs(glm::dot(road.along, way)), 0.999F);
    EXPECT_NEAR(2.0F * road.half_size.y, 16.0F - 2.0F * usual_pavement_width, 0.5F);
}

}  // namespace
}  // namespace shamble::render
