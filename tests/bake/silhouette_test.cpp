#include "impostor_bake/figure/silhouette.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>

#include "core/random.hpp"

namespace shamble::bake {
namespace {

TEST(Silhouette, TheNearestCoveredTexelIsAsNearAsABruteForceSearchFinds) {
    Random random(4);
    for (int trial = 0; trial < 20; ++trial) {
        Square<float> coverage(16);
        std::vector<glm::vec2> covered;
        for (int count = 0; count <= trial; ++count) {
            const glm::ivec2 texel(random.below(16), random.below(16));
            coverage.at(texel.x, texel.y) = 0.3F;
            covered.emplace_back(texel);
        }
        const Square<int> nearest = nearest_covered(coverage);
        for (int index = 0; index < 256; ++index) {
            const glm::vec2 texel = glm::ivec2(index % 16, index / 16);
            const auto distance = [&](glm::vec2 other) { return glm::distance(texel, other); };
            const int found = nearest.values[index];
            ASSERT_GT(coverage.values[found], 0.0F);
            // Danielsson's bound on the error of a sweep over four neighbours.
            ASSERT_NEAR(distance(glm::ivec2(found % 16, found / 16)),
                        distance(std::ranges::min(covered, {}, distance)), 0.3F);
        }
    }
}

TEST(Silhouette, TheFieldCrossesOneHalfAtTheEdgeWithinATexel) {
    for (const float edge : {20.0F, 20.25F, 20.5F, 20.9F}) {
        Square<float> coverage(64);
        for (int index = 0; index < 64 * 64; ++index) {
            coverage.values[index] = std::clamp(edge - static_cast<float>(index % 64), 0.0F, 1.0F);
        }
        const Square<float> field = silhouette_distance(coverage);
        const int inside = static_cast<int>(edge - 0.5F);
        const float crossing = (field.at(inside, 9) - 0.5F) / (field.at(inside, 9) - field.at(inside + 1, 9));
        EXPECT_NEAR(static_cast<float>(inside) + 0.5F + crossing, edge, 0.1F);
    }
}

TEST(Silhouette, AnEmptyCellStaysEmptyAtEveryLevel) {
    const Square<float> nothing(8);
    EXPECT_LT(std::ranges::max(silhouette_distance(nothing).values), 0.45F);
    EXPECT_LT(std::ranges::max(silhouette_of_same_area(nothing).values), 0.45F);
}

}  // namespace
}  // namespace shamble::bake
