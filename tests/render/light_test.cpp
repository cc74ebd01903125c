// What geometry decides: where shadows fall, and how far a light reaches.
#include <cmath>

#include "core/random.hpp"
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

TEST_F(Lights, ChangedCellsLookAsIfTheLevelHadAlwaysHadThem) {
    raise_the_moon_in_the_west_at_45_degrees();
    const Image bare = shoot_level();
    const auto shoot_changed = [this](Cell value) {
        renderer.change_cells(std::array{CellChange{{49, 45}, {1, 10}, value}});
        return shoot({});
    };
    const Image on_a_plinth = shoot_changed({.floor = 8, .wall = 16});
    EXPECT_FALSE(is_lit(55.5F, 50.0F)) << "in the shadow of both";
    EXPECT_EQ(shoot_changed({.wall = 24, .hidden = true}).pixels, bare.pixels);

    add_wall(level, {49, 45, 50, 55}, 6.0F);
    EXPECT_EQ(shoot_level().pixels, on_a_plinth.pixels);
}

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

/// The least height by which a ray clears the walls that it crosses.
float headroom_along(const Level& level, glm::vec3 point, glm::vec3 way) {
    float least = 100.0F;
    for (; point.z < 20.0F && std::max(std::abs(point.x), std::abs(point.y)) < 300.0F; point += 0.02F * way) {
        const bool inside =
            glm::vec2(point) == glm::clamp(glm::vec2(point), glm::vec2(0.0F), level.size() - 0.001F);
        const int steps = inside ? level.walls[level.index_of(glm::ivec2(point))] : 0;
        least = steps > 0 ? std::min(least, point.z - wall_height_step * static_cast<float>(steps)) : least;
    }
    return least;
}

TEST_F(Lights, WallsShadeFromAMoonInAnyDirectionIsWhatMarchingFindsInAndBeyondTheLevel) {
    Random random(3);
    level = open_level(60);
    for (int wall = 0; wall < 16; ++wall) {
        const glm::ivec2 corner(32 + wall % 4 * 8,
                                32 + wall / 4 * 8);  // apart, or their outline would be smoothed
        add_wall(level, {corner, corner + glm::ivec2{1 + random.below(4), 1 + random.below(4)}},
                 random.between(1.0F, 8.0F));
    }
    renderer.set_level(level);
    frame.atmosphere.moonlight = glm::vec3(30.0F);
    frame.camera = render::Camera::orbiting({50.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 3000.0F);
    frame.camera.field_of_view = 0.015F;
    int dark = 0;
    for (int turn = 0; turn < 20; ++turn) {
        // The first ones lie along the axes and the diagonals.
        const float angle =
            turn < 8 ? 0.25F * pi * static_cast<float>(turn) : random.between(0.0F, 2.0F * pi);
        const glm::vec3 to_moon =
            glm::normalize(glm::vec3(std::cos(angle), std::sin(angle), random.between(0.2F, 2.0F)));
        frame.atmosphere.to_moon = to_moon;
        shoot();
        for (int sample = 0; sample < 150; ++sample) {
            const glm::vec3 point{random.between(30, 70), random.between(30, 70), 0.0F};
            // Away from a shadow's edge, all the ground round a pixel agrees.
            Bounds<1> headroom;
            bool is_open =
                std::abs(std::max(point.x, point.y) - 60.5F) > 0.8F;  // A rim is drawn round a level.
            for (int corner = 0; corner < 9; ++corner) {
                const glm::vec3 near = point + 0.3F * glm::vec3(corner % 3 - 1, corner / 3 - 1, 0);
                headroom.include(glm::vec<1, float>(headroom_along(level, near, to_moon)));
                is_open = is_open && headroom_along(level, near, {0.0F, 0.0F, 500.0F}) > 0.0F;
            }
            if (is_open && (headroom.low.x > 0.3F || headroom.high.x < -0.3F)) {
                ASSERT_EQ(is_lit(point.x, point.y), headroom.low.x > 0.0F)
                    << turn << ": " << point.x << ", " << point.y;
                dark += headroom.low.x < 0.0F ? 1 : 0;
            }
        }
    }
    EXPECT_GT(dark, 150);
}

TEST_F(Lights, InALargeLevelTheShadeFollowsAMovedMoonAfterSomeFramesAndIsWholeMeanwhile) {
    level = open_level(600);
    add_wall(level, {49, 45, 50, 55}, 6.0F);
    raise_the_moon_in_the_west_at_45_degrees();
    shoot_level();
    frame.atmosphere.to_moon.x *= -1.0F;
    int frames = 0;
    for (; frames < 20 && is_lit(46.0F, 50.0F); ++frames) {
        EXPECT_FALSE(is_lit(53.0F, 50.0F));
        shoot();
    }
    EXPECT_GT(frames, 1) << "no one frame bakes it all";
    EXPECT_LT(frames, 20);
    EXPECT_TRUE(is_lit(53.0F, 50.0F));
}

TEST_F(Lights, ALowWallsShadowFromALampEndsWhereSimilarTrianglesSay) {
    add_wall(level, {52, 40, 53, 60}, 2.0F);
    add_wall(level, {60, 40, 61, 60}, 9.0F);
    const render::Light lamp{.position = {50.0F, 50.0F, 4.0F}, .range = 30.0F, .colour = glm::vec3(400.0F)};
    frame.lights = {&lamp, 1};
    frame.camera = render::Camera::orbiting({56.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 28.0F);
    shoot_level();
    EXPECT_TRUE(is_lit(51.0F, 50.0F));
    EXPECT_GT(brightness_at({52.5F, 50.0F, 2.0F}), 0) << "its own top";
    EXPECT_FALSE(is_lit(53.5F, 51.0F));
    EXPECT_FALSE(is_lit(55.5F, 50.0F));
    EXPECT_TRUE(is_lit(56.5F, 50.0F)) << "twice as far as its far edge, since it is half as high as the lamp";
    EXPECT_FALSE(is_lit(66.0F, 50.0F));
}

TEST_F(Lights, AZombieOutOfThePictureStillCastsItsShadowIntoIt) {
    frame.atmosphere.to_moon = glm::normalize(glm::vec3(-4.0F, 0.0F, 1.0F));
    frame.atmosphere.moonlight = glm::vec3(4.0F);
    frame.camera = render::Camera::orbiting({50.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 4.0F);
    shoot_level({{.position = {45.0F, 50.0F}}});
    EXPECT_EQ(renderer.counts().mesh + renderer.counts().quad + renderer.counts().splat, 0U);
    EXPECT_FALSE(is_lit(50.0F, 50.0F));
    EXPECT_TRUE(is_lit(50.0F, 51.3F));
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

TEST_F(Lights, AShutDoorStopsALampTheTorchAndTheMoonAndIsLitItselfOnTheirSide) {
    add_wall(level, {52, 30, 53, 49}, 3.0F);
    add_wall(level, {52, 51, 53, 70}, 3.0F);
    renderer.set_level(level);
    const render::Light lamp{.position = {48.0F, 50.0F, 2.0F},
                             .range = 20.0F,
                             .colour = glm::vec3(300.0F),
                             .direction = {1, 0, 0},
                             .cone = 1.2F};
    // Far more doors than count, of which the nearest is the last.
    std::vector<render::DoorPanel> doors(200, {{{90.0F, 0.0F}, {92.0F, 0.0F}}});
    doors.push_back({{{52.5F, 49.0F}, {52.5F, 51.0F}}});
    for (const bool plain : {false, true}) {
        for (const int source : {0, 1, 2}) {
            SCOPED_TRACE(source);
            frame.quality.plain_shading = plain;
            frame.lights = {&lamp, source == 0 ? 1U : 0U};
            frame.torch = source == 1 ? std::optional(lamp) : std::nullopt;
            raise_the_moon_in_the_west_at_45_degrees();
            frame.atmosphere.moonlight *= source == 2 ? 1.0F : 0.0F;
            frame.doors = doors;
            shoot();
            EXPECT_TRUE(is_lit(52.2F, 50.0F));
            EXPECT_FALSE(is_lit(52.8F, 50.0F));
            EXPECT_FALSE(is_lit(55.1F, 50.5F));
            EXPECT_EQ(is_lit(55.8F, 50.0F), source == 2) << "the moon shines over it";
            frame.doors = {};
            shoot();
            EXPECT_TRUE(is_lit(52.8F, 50.0F));
            EXPECT_TRUE(is_lit(55.1F, 50.5F));
        }
    }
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
