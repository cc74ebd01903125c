// A box with differently coloured sides must show the sides that geometry says it shows.
#include <cmath>

#include "core/random.hpp"
#include "impostor_bake/bake.hpp"
#include "shaders/shared/impostor.h"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

using render::Camera;
using render::CrowdDraw;

class BoxSides : public StageTest, public testing::WithParamInterface<CrowdDraw> {
protected:
    BoxSides() {
        frame.channel = render::Channel::colour;
        frame.quality.crowd.draw = GetParam();
        size = {64, 64};
    }

    void aim(float phi, float theta) {
        frame.camera = Camera::orbiting(centre, phi, theta, 13.0F);
        frame.camera.field_of_view = 0.2F;
    }

    const glm::vec3 centre{100.0F, 200.0F, 1.0F};
};

TEST_P(BoxSides, EachHeadingAndCameraAngleShowsTheSideThatFacesIt) {
    int sides_checked = 0;
    for (const float heading : {0.0F, 47.0F, 90.0F, 200.0F, 359.0F}) {
        for (const float phi : {40.0F, 68.0F, 90.0F}) {
            for (int degrees = -1; degrees < 362; degrees += degrees < 1 ? 1 : 20) {
                const auto theta = static_cast<float>(degrees);
                aim(glm::radians(phi), glm::radians(theta));
                shoot({{.position = centre, .heading = glm::radians(heading)}});
                for (int side = 0; side < 4; ++side) {
                    const float outwards = glm::radians(heading + 90.0F * static_cast<float>(side));
                    if (std::cos(outwards - glm::radians(theta)) > 0.6F) {
                        ++sides_checked;
                        ASSERT_EQ(side_shown(pixel_at(
                                      centre + 0.5F * glm::vec3(std::cos(outwards), std::sin(outwards), 0))),
                                  side)
                            << "heading " << heading << ", phi " << phi << ", theta " << theta;
                    }
                }
            }
        }
    }
    EXPECT_GT(sides_checked, 300);
}

TEST_P(BoxSides, FromStraightAboveItsTopTurnsWithItsHeadingWhateverTheCameraDoes) {
    // A nose that is seen from above tells the roll apart from a quarter or half turn.
    bake::Figure figure;
    add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.3F, 0.5F, 1.0F}});
    add_box(figure, {{0.3F, 0.1F, 0.0F}, {1.0F, 0.5F, 1.0F}});
    const Character nosed = bake::bake_character(figure, {});
    renderer = render::Renderer({&nosed, 1}, {}, timer);

    Random random(5);
    for (int trial = 0; trial < 60; ++trial) {
        const float heading = random.between(0.0F, 2.0F * pi);
        aim(trial % 2 == 0 ? 0.0F : random.between(0.0F, 0.05F), random.between(0.0F, 2.0F * pi));
        shoot({{.position = centre, .heading = heading}});
        const glm::vec3 ahead(std::cos(heading), std::sin(heading), 0.0F);
        const glm::vec3 left(-ahead.y, ahead.x, 0.0F);
        ASSERT_EQ(side_shown(pixel_at(centre + 0.7F * ahead + 0.3F * left)), 4) << "trial " << trial;
        ASSERT_EQ(side_shown(pixel_at(centre + 0.7F * ahead - 0.3F * left)), -1) << "trial " << trial;
        ASSERT_EQ(side_shown(pixel_at(centre - 0.75F * ahead + 0.3F * left)), -1) << "trial " << trial;
    }
}

TEST_P(BoxSides, ItsDepthIsItsSurfaceSoThatTwoBoxesCutEachOther) {
    // Side by side and overlapping by a third, the nearer by 20 cm shows in the overlap, wherever it is
    // listed.
    aim(0.5F * pi, 0.0F);
    const Extra facing_us{.position = glm::vec2(centre) + glm::vec2(0.1F, 0.3F)};
    const Extra back_to_us{.position = glm::vec2(centre) - glm::vec2(0.1F, 0.3F), .heading = pi};
    for (const auto& extras : {std::vector{facing_us, back_to_us}, std::vector{back_to_us, facing_us}}) {
        shoot(extras);
        EXPECT_EQ(side_shown(pixel_at(centre + glm::vec3(0.5F, 0.0F, 0.0F))), 0);
        EXPECT_EQ(side_shown(pixel_at(centre + glm::vec3(0.5F, -0.5F, 0.0F))), 2);
    }
}

TEST_P(BoxSides, ItsFeetAreHiddenByALowWallAndItsHeadIsNot) {
    Level level = open_level(256);
    add_wall(level, {101, 190, 102, 210}, 1.0F);
    renderer.set_level(level);
    frame.channel = render::Channel::tier;
    aim(0.5F * pi, 0.0F);
    shoot({{.position = centre}});
    const glm::u8vec4 feet = pixel_at(centre - glm::vec3(0, 0, 0.5F));
    const glm::u8vec4 head = pixel_at(centre + glm::vec3(0, 0, 0.5F));
    EXPECT_TRUE(feet.r == feet.g && feet.g == feet.b) << "the world is grey in the tier view";
    EXPECT_FALSE(head.r == head.g && head.g == head.b);
}

std::string name_of_tier(const testing::TestParamInfo<CrowdDraw>& tier) {
    return std::array{"", "mesh", "quad", "splat"}[static_cast<int>(tier.param)];
}

INSTANTIATE_TEST_SUITE_P(EachTier, BoxSides,
                         testing::Values(CrowdDraw::mesh, CrowdDraw::quad, CrowdDraw::splat), name_of_tier);

using Impostor = StageTest;

TEST_F(Impostor, AQuadChangesLittleFromOneDegreeToTheNextRoundItAndOverIt) {
    frame.channel = render::Channel::colour;
    frame.quality.crowd.draw = CrowdDraw::quad;
    size = {64, 64};
    const auto largest_change = [&](const auto& camera_at) {
        int largest = 0;
        Image before;
        for (int degrees = -40; degrees <= 40; ++degrees) {
            frame.camera = camera_at(glm::radians(static_cast<float>(degrees)));
            frame.camera.field_of_view = 0.2F;
            shoot({{.position = {50.0F, 50.0F}}});
            int changed = 0;
            for (std::size_t index = 0; index < before.pixels.size(); ++index) {
                changed += side_shown(before.pixels[index]) != side_shown(picture.pixels[index]) ? 1 : 0;
            }
            largest = std::max(largest, 100 * changed / opaque_pixels(picture));
            before = picture;
        }
        return largest;
    };
    // A jump between cells 30 degrees apart would change half of it.
    EXPECT_LE(largest_change([](float angle) {
                  return Camera::orbiting({50, 50, 1}, 1.2F, angle, 13.0F);
              }),
              12);
    EXPECT_LE(largest_change([](float angle) {
                  return Camera::orbiting({50, 50, 1}, angle, 0.4F, 13.0F);
              }),
              12);
}

TEST(ViewMapping, ThetaZeroIsTheFaceAndAQuarterTurnTheLeftSide) {
    const glm::vec2 facing_north(0.0F, 1.0F);
    const auto angles_from = [&](glm::vec3 to_eye) {
        return glsl::view_angles(glsl::object_from_world(facing_north, to_eye), {0, 0, 1});
    };
    EXPECT_NEAR(angles_from({0, 1, 0}).theta, 0.0F, 1e-6F);
    EXPECT_NEAR(angles_from({-1, 0, 0}).theta, 0.5F * pi, 1e-6F);
    EXPECT_NEAR(angles_from({1, 0, 0}).theta, 1.5F * pi, 1e-6F);
    EXPECT_NEAR(angles_from({1, 0, 0}).phi, 0.5F * pi, 1e-6F);
}

TEST(ViewMapping, EveryCellsOwnCameraMapsBackToItStraightAboveAndBelowToo) {
    const glsl::ViewGrid grid{.theta_count = 12, .phi_count = 7, .phi_range = pi};
    for (int row = 0; row < grid.phi_count; ++row) {
        for (int column = 0; column < grid.theta_count; ++column) {
            const glsl::ViewAxes axes = glsl::view_axes(glsl::angles_of_cell(grid, {column, row}));
            const glm::vec2 cell = glsl::cell_of_angles(grid, glsl::view_angles(axes.to_eye, axes.up));
            EXPECT_NEAR(std::remainder(cell.x - static_cast<float>(column), 12.0F), 0.0F, 1e-3F);
            EXPECT_NEAR(cell.y, row, 1e-3F);
        }
    }
}

}  // namespace
}  // namespace shamble::test
