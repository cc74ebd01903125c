#include <gtest/gtest.h>

#include "core/random.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

TEST(Camera, FramingJustHoldsEveryCornerOfTheBox) {
    Random random(3);
    const glm::ivec2 size(1600, 900);
    for (int trial = 0; trial < 100; ++trial) {
        const Box box{glm::vec3(0.0F),
                      {random.between(1, 900), random.between(1, 900), random.between(1, 20)}};
        const auto camera =
            render::Camera::framing(box, random.between(0, 1.3F), random.between(0, 6.3F), 16.0F / 9.0F);
        int least_margin = size.x;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::ivec2 pixel =
                pixel_of(camera, box.high * glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2), size);
            least_margin = std::min({least_margin, pixel.x, pixel.y, size.x - pixel.x, size.y - pixel.y});
        }
        EXPECT_NEAR(least_margin, 0, 1);
    }
}

TEST(Camera, FromStraightAboveTheTopOfThePicturePointsAwayFromTheta) {
    const auto camera = render::Camera::orbiting(glm::vec3(0.0F), 0.0F, 0.5F * pi, 10.0F);
    EXPECT_LT(glm::distance(camera.eye, glm::vec3(0, 0, 10)), 1e-5F);
    EXPECT_LT(glm::distance(camera.up, glm::vec3(0, -1, 0)), 1e-5F);
}

}  // namespace
}  // namespace shamble::test
