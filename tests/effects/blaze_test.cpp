// The light and the smoke of a burning crowd.
#include <algorithm>
#include <cmath>
#include <random>

#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// `side` by `side` of them, 0.6 m apart.
std::vector<Extra> crowd_round(glm::vec2 middle, int side, std::uint32_t state, std::uint32_t fuel = 0) {
    std::vector<Extra> extras;
    for (int index = 0; index < side * side; ++index) {
        const glm::vec2 place = glm::vec2(index % side, index / side) - 0.5F * static_cast<float>(side - 1);
        extras.push_back({.position = middle + 0.6F * place, .state = state, .fuel = fuel});
    }
    return extras;
}

class Blazes : public StageTest {
protected:
    Blazes() {
        frame.atmosphere.fog_density = 0.0F;
        frame.quality = {.crowd = {.draw = render::CrowdDraw::splat}, .shadow_pixels = 0};
        renderer.set_level(open_level(80));
        look_down_from(60.0F);
    }

    void look_down_from(float metres) {
        frame.camera = render::Camera::orbiting({middle, 0.0F}, 0.0F, -0.5F * pi, metres);
        frame.camera.field_of_view = 2.0F * std::atan(24.0F / metres);
    }

    /// How much redder a point is when these burn than when they don't.
    int light_at(glm::vec3 point, std::vector<Extra> extras) {
        shoot(extras);
        const int unlit = pixel_at(point).r;
        for (Extra& extra : extras) {
            extra.state = glsl::state_burning;
        }
        shoot(extras);
        return pixel_at(point).r - unlit;
    }

    const glm::vec2 middle{36.0F, 36.0F};
    const glm::vec3 beside{30.0F, 36.0F, 0.0F};
};

TEST_F(Blazes, ABurningCrowdLightsTheGroundNearItTheMoreTheLargerItIsFromNearAndFar) {
    for (const bool plain : {false, true}) {
        for (const float metres : {60.0F, 600.0F}) {
            SCOPED_TRACE(metres);
            frame.quality.plain_shading = plain;
            look_down_from(metres);
            const int of_few = light_at(beside, crowd_round(middle, 2, glsl::state_chase));
            const std::vector<Extra> many = crowd_round(middle, 6, glsl::state_chase);
            EXPECT_GT(of_few, 2);
            EXPECT_GT(light_at(beside, many), of_few + 15);
            EXPECT_EQ(light_at({14.0F, 36.0F, 0.0F}, many), 0);
        }
    }
}

TEST_F(Blazes, ItLightsTheWallThatFacesItAndNothingBeyond) {
    Level level = open_level(80);
    add_wall(level, {31, 0, 32, 80}, 6.0F);
    renderer.set_level(level);
    const std::vector<Extra> many = crowd_round(middle, 6, glsl::state_chase);
    EXPECT_EQ(light_at({29.0F, 36.0F, 0.0F}, many), 0);
    frame.camera = render::Camera::orbiting({32.0F, 41.0F, 2.0F}, 0.5F * pi, 0.0F, 8.0F);
    EXPECT_GT(light_at({32.0F, 41.0F, 2.0F}, many), 15);
}

TEST_F(Blazes, ThoseRoundAPillarStillGiveLightThoughTheirMiddleIsInsideIt) {
    Level level = open_level(80);
    add_wall(level, {34, 34, 38, 38}, 6.0F);
    renderer.set_level(level);
    const std::vector<Extra> two{{.position = {33.5F, 36.0F}}, {.position = {38.5F, 36.0F}}};
    EXPECT_GT(light_at({31.0F, 36.0F, 0.0F}, two) + light_at({41.0F, 36.0F, 0.0F}, two), 10);
}

TEST_F(Blazes, ItsLightDoesNotJumpAsOneWalksFromSquareToSquare) {
    // Both squares hold others, so a sudden move from one to the other would show.
    std::vector<Extra> extras{{.position = {36.0F, 36.0F}}, {.position = {44.0F, 36.0F}}, {}};
    const auto light_with_one_at = [&](float x) {
        extras.back().position = {x, 36.0F};
        return light_at({34.0F, 36.0F, 0.0F}, extras);
    };
    ASSERT_GT(light_with_one_at(39.98F), 10);
    EXPECT_NEAR(light_with_one_at(39.98F), light_with_one_at(40.02F), 1);
}

TEST_F(Blazes, SmokeStandsOverTheBurntFromAfarForAWhileAndNeverOverOtherCorpses) {
    frame.atmosphere.sky = false;
    frame.camera = render::Camera::orbiting({middle, 20.0F}, 0.5F * pi, 0.0F, 300.0F);
    frame.camera.field_of_view = 0.25F;
    const auto smoke_after = [&](std::uint32_t seconds, std::uint32_t fuel) {
        const StillCrowd corpses(crowd_round(middle, 16, glsl::state_dying, fuel));
        frame.corpses = corpses.textures();
        frame.tick = 60 * seconds;
        shoot();
        const auto above_horizon = std::ptrdiff_t{size.x} * pixel_of(frame.camera, {middle, 21.0F}, size).y;
        return std::count_if(picture.pixels.begin(), picture.pixels.begin() + above_horizon,
                             [](glm::u8vec4 pixel) { return pixel.a > 100; });
    };
    EXPECT_GT(smoke_after(5, 10), 200);
    EXPECT_EQ(smoke_after(5, 0), 0);
    EXPECT_EQ(smoke_after(44, 10), 0);
}

TEST_F(Blazes, BeyondTheCapTheNearestStillGiveLightInAnyOrder) {
    renderer.set_level(open_level(400));
    std::vector<Extra> extras;
    extras.reserve(900);
    for (int index = 0; index < 900; ++index) {
        extras.push_back({.position = middle + 8.0F * glm::vec2(index % 30, index / 30)});
    }
    frame.camera = render::Camera::orbiting({middle, 0.0F}, 1.2F, 1.25F * pi, 20.0F);
    const glm::vec3 near_first(34.0F, 34.0F, 0.0F);
    const int light = light_at(near_first, extras);
    EXPECT_GT(light, 10);
    std::ranges::shuffle(extras, std::mt19937(1));
    EXPECT_NEAR(light_at(near_first, extras), light, 1);
}

}  // namespace
}  // namespace shamble::test
