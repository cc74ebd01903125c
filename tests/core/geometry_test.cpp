#include "core/geometry.hpp"

#include <gtest/gtest.h>

#include <glm/ext/matrix_transform.hpp>

#include "core/random.hpp"

namespace shamble {
namespace {

/// At the origin, looking along +X with a 90 degree view: it sees x >= 1, |y| <= x and |z| <= x.
Frustum frustum_facing_east() {
    const glm::mat4 clip_from_view(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0);
    return Frustum::of(clip_from_view * glm::lookAt(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 0, 1)));
}

TEST(Bounds, StartEmptyAndGrowRoundTheirPoints) {
    Rectangle bounds;
    EXPECT_TRUE(bounds.empty());
    bounds.include({3, -1});
    EXPECT_FALSE(bounds.empty());
    bounds.include({1, 5});
    EXPECT_EQ(bounds.centre(), glm::vec2(2, 2));
    EXPECT_EQ(bounds.size(), glm::vec2(2, 6));
}

TEST(Frustum, SeesExactlyThePointsInItsPyramidAndEveryBoxRoundThem) {
    const Frustum frustum = frustum_facing_east();
    Random random(3);
    const auto point_within = [&](float low, float high) {
        return glm::vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
    };
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec3 point = point_within(-5, 5);
        const bool inside = point.x >= 1 && std::abs(point.y) <= point.x && std::abs(point.z) <= point.x;
        ASSERT_EQ(frustum.may_see({point, point}), inside);
        ASSERT_TRUE(!inside || frustum.may_see({point - point_within(0, 20), point + point_within(0, 20)}));
    }
}

TEST(Frustum, HasNoFarPlaneAndRejectsBoxesBesideAndBehind) {
    const Frustum frustum = frustum_facing_east();
    EXPECT_TRUE(frustum.may_see({{1e6, 0, 0}, {1e6 + 1, 1, 1}}));
    EXPECT_FALSE(frustum.may_see({{-9, -9, -9}, {0.9, 9, 9}}));
    EXPECT_FALSE(frustum.may_see({{2, 4.1, -1}, {4, 9, 1}}));
}

TEST(Segment, DistancesAreToItsNearestPointEvenWithNoLength) {
    const Segment wall{{0, 0}, {4, 0}};
    EXPECT_EQ(wall.distance_to({1, 2}), 2.0F);
    EXPECT_EQ(wall.distance_to({7, 4}), 5.0F);
    EXPECT_EQ(Segment({{1, 1}, {1, 1}}).distance_to({4, 5}), 5.0F);
    EXPECT_EQ(wall.gap_to({{2, -1}, {2, 1}}), 0.0F);
    EXPECT_EQ(wall.gap_to({{2, 3}, {2, 1}}), 1.0F);
    EXPECT_EQ(wall.gap_to({{6, -1}, {6, 1}}), 2.0F);
}

}  // namespace
}  // namespace shamble
