// What geometry decides: where shadows fall, and how far a light reaches.
#include <cmath>

#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// Ground in the dark, seen from above: a test adds the light that it is about.
class Lights : public StageTest {
protected:
    Lights() {
        frame.atmosphere = {.moonlight = glm::vec3(0.0F),
                            .sky_light = glm::vec3(0.0F),
                            .ground_light = glm::vec3(0.0F),
                            .fog_density = 0.0F,
                            .glow = 0.0F};
        frame.camera = render::Camera::orbiting({50.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 28.0F);
        size = {192, 192};
    }

    Image shoot_level(const std::vector<Extra>& extras = {}) {
        renderer.set_level(level);
        return shoot(extras);
    }

    bool is_lit(float x, float y) const { return brightness_at({x, y, 0.0F}) > 0; }

    void raise_the_moon_in_the_west_at_45_degrees() {
        frame.atmosphere.to_moon = glm::normalize(glm::vec3(-1.0F, 0.0F, 1.0F));
        frame.atmosphere.moonlight = glm::vec3(2.0F);
    }

    Level level = open_level(100);
};

TEST_F(Lights, AWallsMoonShadowIsAsLongAsTheWallIsTall) {
    raise_the_moon_in_the_west_at_45_degrees();
    add_wall(level, {49, 45, 50, 55}, 6.0F);
    shoot_level();
    EXPECT_TRUE(is_lit(46.0F, 50.0F));
    EXPECT_FALSE(is_lit(51.0F, 50.0F));
    EXPECT_FALSE(is_lit(55.6F, 50.0F));
    EXPECT_TRUE(is_lit(56.4F, 50.0F));
    EXPECT_TRUE(is_lit(53.0F, 55.5F));
}

TEST_F(Lights, AZombieCastsAMoonShadowOnTheGroundAndOnAnother) {
    frame.atmosphere.to_moon = glm::normalize(glm::vec3(-2.0F, 0.0F, 1.0F));
    frame.atmosphere.moonlight = glm::vec3(2.0F);
    shoot_level({{.position = {50.0F, 50.0F}}});
    EXPECT_FALSE(is_lit(53.0F, 50.0F));
    EXPECT_TRUE(is_lit(55.3F, 50.0F)) << "two metres tall, it reaches four past its edge";
    EXPECT_TRUE(is_lit(53.0F, 51.0F));
    EXPECT_TRUE(is_lit(48.5F, 50.0F));
    EXPECT_GT(brightness_at({50.0F, 50.0F, 2.0F}), 0) << "it does not shadow its own top";

    frame.camera = render::Camera::orbiting({52.0F, 50.0F, 0.7F}, 1.4F, 2.2F, 7.0F);
    shoot_level({{.position = {50.0F, 50.0F}}, {.position = {52.5F, 50.0F}}});
    EXPECT_EQ(brightness_at({52.0F, 50.0F, 0.5F}), 0);
    EXPECT_GT(brightness_at({52.0F, 50.0F, 1.7F}), 0);
}

TEST_F(Lights, APointLightFadesWithDistanceAndEndsAtItsRange) {
    const render::Light lamp{.position = {50.0F, 50.0F, 3.0F}, .range = 5.0F, .colour = glm::vec3(40.0F)};
    frame.lights = {&lamp, 1};
    shoot_level();
    EXPECT_GT(brightness_at({51.0F, 50.0F, 0.0F}), brightness_at({53.0F, 50.0F, 0.0F}));
    for (int step = 0; step < 16; ++step) {  // on the ground, its range is a circle of 4 m
        const float angle = 0.4F * static_cast<float>(step);
        EXPECT_TRUE(is_lit(50.0F + 3.4F * std::cos(angle), 50.0F + 3.4F * std::sin(angle)));
        EXPECT_FALSE(is_lit(50.0F + 4.2F * std::cos(angle), 50.0F + 4.2F * std::sin(angle)));
    }
}

TEST_F(Lights, ASpotLightLightsItsConeAlone) {
    const render::Light spot{
        .position = {50.0F, 50.0F, 5.0F}, .range = 30.0F, .colour = glm::vec3(90.0F), .cone = 0.25F * pi};
    frame.lights = {&spot, 1};
    shoot_level();
    EXPECT_TRUE(is_lit(54.3F, 50.0F));
    EXPECT_FALSE(is_lit(55.3F, 50.0F));
}

TEST_F(Lights, ALampDoesNotShineThroughAWallButDoesThroughItsDoor) {
    add_wall(level, {52, 30, 53, 49}, 4.0F);
    add_wall(level, {52, 51, 53, 70}, 4.0F);
    const render::Light lamp{.position = {48.0F, 50.0F, 3.0F}, .range = 20.0F, .colour = glm::vec3(300.0F)};
    renderer.set_scenery({}, {&lamp, 1});
    shoot_level();
    EXPECT_TRUE(is_lit(51.0F, 55.0F));
    EXPECT_FALSE(is_lit(55.0F, 55.0F));
    EXPECT_TRUE(is_lit(58.0F, 51.5F)) << "the door's beam is 4 m wide there";
    EXPECT_FALSE(is_lit(58.0F, 52.6F));
}

TEST_F(Lights, EachOfHundredsOfLightsReachesItsOwnGroundAndNoOther) {
    std::vector<render::Light> lamps;
    for (int index = 0; index < 400; ++index) {
        const glm::vec2 place = 38.0F + 1.25F * glm::vec2(index % 20, index / 20);
        lamps.push_back({.position = {place, 0.3F}, .range = 0.6F, .colour = glm::vec3(30.0F)});
    }
    frame.lights = lamps;
    shoot_level();
    for (const render::Light& lamp : lamps) {
        ASSERT_TRUE(is_lit(lamp.position.x, lamp.position.y));
        ASSERT_FALSE(is_lit(lamp.position.x + 0.625F, lamp.position.y + 0.625F));
    }
}

TEST_F(Lights, AZombieCastsAShadowInTheTorch) {
    frame.torch = {.position = {42.0F, 50.0F, 1.5F},
                   .range = 30.0F,
                   .colour = glm::vec3(3000.0F),
                   .direction = {1, 0, 0},
                   .cone = 0.7F};
    shoot_level({{.position = {48.0F, 50.0F}}});
    EXPECT_TRUE(is_lit(46.5F, 50.0F));
    EXPECT_FALSE(is_lit(54.0F, 50.0F));
    EXPECT_TRUE(is_lit(54.0F, 52.5F));
}

TEST_F(Lights, FogHidesTheFarGroundMoreThanTheNear) {
    frame.atmosphere.fog_density = 0.02F;
    frame.atmosphere.fog_colour = glm::vec3(0.5F);
    frame.camera = {.eye = {5.0F, 50.0F, 5.0F}};
    shoot_level();
    EXPECT_GT(brightness_at({80.0F, 50.0F, 0.0F}), brightness_at({20.0F, 50.0F, 0.0F}) + 100);
}

}  // namespace
}  // namespace shamble::test
