// Rooms: what their ceiling hides and keeps out, and that they leave the street as it was.
#include <algorithm>

#include "core/random.hpp"
#include "level/story/story.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// A room with walls a metre thick, whose floor reaches from 45 m to 55 m each way.
class Interior : public StageTest {
protected:
    Interior() {
        for (const glm::ivec4 wall : {glm::ivec4(44, 44, 56, 45), glm::ivec4(44, 55, 56, 56),
                                      glm::ivec4(44, 44, 45, 56), glm::ivec4(55, 44, 56, 56)}) {
            add_wall(level, wall, 3.0F);
        }
        level.ground = {{GroundPatch::Kind::lino, {{45, 45}, {55, 55}}}};
        frame.atmosphere.fog_density = 0.0F;
        frame.camera = render::Camera::orbiting({50, 50, 0}, 0.0F, 0.0F, 24.0F);
    }

    Image shoot_level(const std::vector<Extra>& extras = {}) {
        renderer.set_level(level);
        return shoot(extras);
    }

    void put_out_the_sky() { frame.atmosphere.sky_light = frame.atmosphere.ground_light = glm::vec3(0.0F); }

    Level level = open_level(100);
};

TEST_F(Interior, NoSkyShowsFromAnywhereInAClosedRoom) {
    frame.atmosphere.sky = false;
    renderer.set_level(level);
    Random random(5);
    for (int trial = 0; trial < 12; ++trial) {
        const glm::vec3 eye(random.between(45.3F, 54.7F), random.between(45.3F, 54.7F),
                            random.between(0.3F, 2.8F));
        frame.camera =
            render::Camera::orbiting(eye, random.between(1.4F, 2.6F), random.between(0.0F, 6.3F), 0.01F);
        ASSERT_EQ(opaque_pixels(shoot()), size.x * size.y) << trial;
    }
    level.ground[0].kind = GroundPatch::Kind::tiles;
    frame.camera = render::Camera::orbiting({50, 50, 2}, pi, 0.0F, 0.01F);
    EXPECT_EQ(opaque_pixels(shoot_level()), 0) << "a yard is open to it";
}

TEST_F(Interior, TheCeilingIsNotDrawnFromAbove) {
    frame.channel = render::Channel::colour;
    shoot_level({{.position = {50, 50}}});
    EXPECT_GT(brightness_at({50, 50, 2}), 700) << "the white top of the box";
}

TEST_F(Interior, TheMoonAndAStreetLampStayOutside) {
    put_out_the_sky();
    frame.atmosphere.moonlight = glm::vec3(2.0F);
    const render::Light lamp{.position = {43, 50, 9}, .range = 30.0F, .colour = glm::vec3(200.0F)};
    frame.lights = {&lamp, 1};
    shoot_level();
    for (int step = 0; step < 9; ++step) {
        EXPECT_EQ(brightness_at({46 + step, 46 + step, 0}), 0) << step;
    }
    EXPECT_GT(brightness_at({41, 50, 0}), 0);
}

TEST_F(Interior, ALampLightsItsCeilingAndNothingBeyondItsWalls) {
    put_out_the_sky();
    frame.atmosphere.moonlight = glm::vec3(0.0F);
    const render::Light lamp{.position = {53, 50, 2.6F}, .range = 12.0F, .colour = glm::vec3(8.0F)};
    frame.lights = {&lamp, 1};
    shoot_level();
    EXPECT_GT(brightness_at({53, 50, 0}), 0);
    EXPECT_EQ(brightness_at({58, 50, 0}), 0);
    frame.camera = render::Camera::orbiting({53, 50, 3}, 2.0F, pi, 4.0F);
    shoot();
    EXPECT_GT(brightness_at({53, 50, 3}), 300);
}

TEST_F(Interior, EachFloorHasItsOwnWallsAndTheStreetIsAsItWas) {
    const auto looks = [this](GroundPatch::Kind kind, float from) {
        level.ground[0].kind = kind;
        frame.camera = render::Camera::orbiting({44.5F, 50, 1}, 1.4F, from, 4.0F);
        return shoot_level();
    };
    frame.channel = render::Channel::colour;
    const Image street = looks(GroundPatch::Kind::tiles, pi);
    looks(GroundPatch::Kind::tiles, 0.0F);
    std::vector<glm::ivec3> walls{pixel_at({45, 50.2F, 0.5F})};
    for (const auto kind : {GroundPatch::Kind::lino, GroundPatch::Kind::carpet, GroundPatch::Kind::surgery,
                            GroundPatch::Kind::boards}) {
        const Image outside = looks(kind, pi);
        for (std::size_t pixel = 0; pixel < street.pixels.size(); ++pixel) {
            ASSERT_LT(glm::distance(glm::vec4(outside.pixels[pixel]), glm::vec4(street.pixels[pixel])), 2.0F);
        }
        looks(kind, 0.0F);
        const glm::ivec3 wall = pixel_at({45, 50.2F, 0.5F});
        EXPECT_EQ(std::ranges::count(walls, wall), 0);
        walls.push_back(wall);
    }
}

TEST_F(Interior, WhatStandsOnAFloorShadesIt) {
    frame.atmosphere.sky_light = glm::vec3(2.0F);
    frame.camera = render::Camera::orbiting({50, 50, 0}, 1.3F, 0.0F, 4.0F);
    shoot_level();
    const int beside = brightness_at({50.5F, 51.2F, 0});
    const int under = brightness_at({50, 50, 0});
    const render::Actor table{.position = {50, 50, 0.6F}, .scale = 0.6F};
    frame.actors = {&table, 1};
    shoot();
    EXPECT_LT(brightness_at({50, 50, 0}), 0.8 * under);
    EXPECT_EQ(brightness_at({50.5F, 51.2F, 0}), beside);
}

TEST_F(Interior, ATallWallGoesOnOverADoor) {
    frame.atmosphere.sky = false;
    level = open_level(100);
    for (const int south : {40, 51}) {  // The door is in a low wall, which a tall one stands against.
        add_wall(level, {50, south, 51, south + 9}, 10.0F);
        add_wall(level, {51, south, 52, south + 9}, 3.0F);
    }
    for (const float from : {0.0F, pi}) {
        frame.camera = render::Camera::orbiting({50.5F, 50, 8}, 1.9F, from, 10.0F);
        level.story = {};
        shoot_level();
        EXPECT_EQ(pixel_at({50.5F, 50, 8}).a, 0);
        level.story = SharedStory(Story{.doors = {{.position = {51.5F, 50}}}});
        shoot_level();
        EXPECT_EQ(pixel_at({50.5F, 50, 8}).a, 255);
    }
}

}  // namespace
}  // namespace shamble::test
