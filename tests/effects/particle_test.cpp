#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <limits>
#include <random>

#include "render/transparent/particles.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

using render::Effect;
using render::EffectKind;

glm::vec4 premultiplied_light(glm::u8vec4 pixel) {
    return glm::convertSRGBToLinear(glm::vec4(pixel) / 255.0F);
}

/// Of those that hold any light, in the rows above `end_row`.
int pixels_shown(const Image& image, int end_row = std::numeric_limits<int>::max()) {
    const auto end = image.pixels.begin() + std::ptrdiff_t{image.width} * std::min(end_row, image.height);
    return static_cast<int>(
        std::count_if(image.pixels.begin(), end, [](glm::u8vec4 pixel) { return pixel != glm::u8vec4(0); }));
}

/// The largest error in `both`, as Porter and Duff's `front` over `back`, where no light was clipped.
float error_as_over(const Image& both, const Image& front, const Image& back) {
    float worst = 0.0F;
    for (std::size_t index = 0; index < both.pixels.size(); ++index) {
        const glm::vec4 near = premultiplied_light(front.pixels[index]);
        const glm::vec4 far = premultiplied_light(back.pixels[index]);
        const glm::vec4 error =
            glm::abs(near + (1.0F - near.a) * far - premultiplied_light(both.pixels[index]));
        const bool clipped = std::max({near.r + far.r, near.g + far.g, near.b + far.b}) >= 1.0F;
        worst = clipped ? worst : std::max({worst, error.r, error.g, error.b, error.a});
    }
    return worst;
}

/// Nothing but what a test adds, seen from the east on a transparent background.
class Particles : public StageTest {
protected:
    Particles() {
        frame.atmosphere.sky = false;
        frame.atmosphere.fog_density = 0.0F;
        frame.quality = {.crowd = {.draw = render::CrowdDraw::splat}, .shadow_pixels = 0};
        look_from(0.0F, 8.0F);
        size = {100, 100};  // no whole number of tiles
    }

    void look_from(float theta, float distance) {
        frame.camera = render::Camera::orbiting(middle, 0.5F * pi, theta, distance);
    }

    Image shoot_effects(const std::vector<Effect>& effects) {
        frame.effects = effects;
        shoot();
        frame.effects = {};
        return picture;
    }

    int pixels_above(glm::vec3 point) const {
        return pixels_shown(picture, pixel_of(frame.camera, point, size).y);
    }

    const glm::vec3 middle{20.0F, 20.0F, 2.0F};
    const glm::vec3 east{1.0F, 0.0F, 0.0F};
};

TEST_F(Particles, TheNearerOfTwoEffectsLiesOverTheOtherInEitherOrderAndFromEitherSide) {
    const Effect red{.kind = EffectKind::blood, .position = middle + 2.0F * east, .age = 0.08F};
    const Effect blue{.kind = EffectKind::shatter, .position = middle - 2.0F * east, .age = 0.08F};
    for (const bool red_is_nearer : {true, false}) {
        look_from(red_is_nearer ? 0.0F : pi, 12.0F);
        frame.camera.field_of_view = 0.2F;
        const Image near = shoot_effects({red_is_nearer ? red : blue});
        const Image far = shoot_effects({red_is_nearer ? blue : red});
        for (const Image& both : {shoot_effects({red, blue}), shoot_effects({blue, red})}) {
            EXPECT_LT(error_as_over(both, near, far), 0.02F);
            EXPECT_GT(error_as_over(both, far, near), 0.1F) << "the effects must overlap";
        }
    }
}

TEST_F(Particles, EveryKindShowsInItsLifeAndNotBeforeOrAfter) {
    for (int number = 0; number <= static_cast<int>(EffectKind::shatter); ++number) {
        const auto kind = static_cast<EffectKind>(number);
        const auto shown_at = [&](float age) {
            return pixels_shown(shoot_effects({{kind, middle, {0.0F, 1.0F, 0.0F}, 2.0F, age}}));
        };
        const float life = render::effect_seconds(kind);
        EXPECT_GT(shown_at(0.25F * std::min(life, 1.0F)), 10) << number;
        EXPECT_EQ(shown_at(-0.01F) + shown_at(1.01F * life), 0) << number;
    }
}

TEST_F(Particles, ATracerRunsFromItsGunToItsReach) {
    const glm::vec3 north(0.0F, 1.0F, 0.0F);
    shoot_effects({{EffectKind::tracer, middle - 2.0F * north, north, 4.0F, 0.03F}});
    for (const float along : {-1.7F, -1.0F, 0.0F, 1.0F, 1.6F}) {
        EXPECT_GT(brightness_at(middle + along * north), 0) << along;
    }
    EXPECT_EQ(brightness_at(middle - 2.3F * north) + brightness_at(middle + 2.3F * north), 0);
    EXPECT_EQ(pixels_above(middle + glm::vec3(0.0F, 0.0F, 0.2F)), 0);
}

TEST_F(Particles, AWallHidesWhatIsBehindIt) {
    Level level = open_level(40);
    add_wall(level, {20, 0, 21, 40}, 20.0F);
    renderer.set_level(level);
    const Image bare = shoot();
    const auto with_fire_at = [&](float x) {
        return shoot_effects({{.kind = EffectKind::camp_fire, .position = {x, 20.0F, 0.0F}, .age = 9.0F}});
    };
    EXPECT_TRUE(with_fire_at(16.0F).pixels == bare.pixels);
    EXPECT_FALSE(with_fire_at(23.0F).pixels == bare.pixels);
}

TEST_F(Particles, NothingPassesAThinWallThatItWouldHaveReached) {
    const Level open = open_level(40);
    Level walled = open;
    add_wall(walled, {0, 21, 40, 22}, 40.0F);
    // The camera is beyond the wall, and looks along it.
    frame.camera = render::Camera::orbiting({20.0F, 23.5F, 2.0F}, 0.5F * pi, 0.0F, 12.0F);
    frame.quality.crowd.occlusion_culling = false;
    const glm::vec3 north(0.0F, 1.0F, 0.0F);
    for (const Effect effect : {Effect{EffectKind::flame, middle, north, 9.0F, 0.4F},
                                Effect{EffectKind::frost, middle, north, 9.0F, 0.4F},
                                Effect{EffectKind::explosion, middle, north, 6.0F, 0.6F},
                                Effect{EffectKind::blood, middle + 0.9F * north, north, 1.0F, 0.45F},
                                Effect{EffectKind::sparks, middle + 0.9F * north, north, 1.0F, 0.45F},
                                Effect{EffectKind::shatter, middle + 0.9F * north, north, 1.0F, 0.55F}}) {
        const auto shows_beyond = [&](const Level& level) {
            renderer.set_level(level);
            const Image bare = shoot();
            shoot_effects({effect});
            const int edge = pixel_of(frame.camera, {20.0F, 22.0F, 2.0F}, size).x;
            int changed = 0;
            for (int index = 0; index < size.x * size.y; ++index) {
                changed += index % size.x > edge && picture.pixels[index] != bare.pixels[index] ? 1 : 0;
            }
            return changed;
        };
        EXPECT_GT(shows_beyond(open), 0) << static_cast<int>(effect.kind);
        EXPECT_EQ(shows_beyond(walled), 0) << static_cast<int>(effect.kind);
    }
}

TEST_F(Particles, AJetPassesOverAWallThatIsLowerThanItsNozzleButNotThroughAShutDoor) {
    Level level = open_level(40);
    add_wall(level, {0, 18, 40, 19}, 1.0F);
    renderer.set_level(level);
    const glm::vec3 beyond(20.0F, 21.0F, 2.1F);
    const Effect jet{EffectKind::flame, {20.0F, 17.0F, 2.0F}, {0.0F, 1.0F, 0.0F}, 6.0F, 0.35F};
    shoot_effects({jet});
    EXPECT_GT(pixel_at(beyond).r, 100);
    const render::DoorPanel door{{{18.0F, 20.0F}, {22.0F, 20.0F}}, 4.0F};
    frame.doors = {&door, 1};
    shoot();
    const glm::u8vec4 bare = pixel_at(beyond);
    shoot_effects({jet});
    EXPECT_EQ(pixel_at(beyond), bare);
}

TEST_F(Particles, SmokeTakesTheLightOfTheHour) {
    const auto light_of_smoke = [&] {
        // By then the blast has no heat left.
        shoot_effects(
            {{.kind = EffectKind::explosion, .position = {20.0F, 20.0F, -8.0F}, .reach = 5.0F, .age = 3.0F}});
        float blue = 0.0F;
        for (const glm::u8vec4 pixel : picture.pixels) {
            blue += premultiplied_light(pixel).b;
        }
        return blue;
    };
    look_from(0.0F, 25.0F);
    const float by_night = light_of_smoke();
    frame.atmosphere.sky_light *= 4.0F;
    frame.atmosphere.moonlight *= 4.0F;
    ASSERT_GT(by_night, 5.0F);
    EXPECT_NEAR(light_of_smoke() / by_night, 4.0F, 0.3F);
}

TEST_F(Particles, FogDimsAGlowByTheLawOfBeerAndLambert) {
    // Above the flames' roots and beside them there is only the glow.
    const std::vector<Effect> fire{{.kind = EffectKind::camp_fire, .position = middle, .age = 9.0F}};
    const glm::vec3 in_glow = middle + glm::vec3(0.0F, 0.7F, 0.0F);
    shoot_effects(fire);
    const float clear = premultiplied_light(pixel_at(in_glow)).r;
    frame.atmosphere.fog_density = 0.1F;
    frame.atmosphere.fog_height = 1e6F;
    shoot_effects(fire);
    ASSERT_GT(clear, 0.01F);
    EXPECT_NEAR(premultiplied_light(pixel_at(in_glow)).r / clear, std::exp(-0.1F * 8.0F), 0.04F);
}

TEST_F(Particles, TheSameEffectsInAnyOrderMakeTheSamePicture) {
    std::vector<Effect> effects;
    for (std::uint32_t seed = 0; seed < 45; ++seed) {
        // All on one spot, so that many sprites tie in depth.
        effects.push_back({static_cast<EffectKind>(seed % 9), middle, {0.0F, 1.0F, 0.0F}, 1.0F, 0.06F, seed});
    }
    frame.atmosphere.exposure = 0.1F;
    const Image first = shoot_effects(effects);
    EXPECT_GT(pixels_shown(first), 500);
    shoot_effects({{.kind = EffectKind::explosion, .position = middle, .reach = 3.0F, .age = 1.0F}});
    EXPECT_TRUE(shoot_effects(effects).pixels == first.pixels);
    std::ranges::shuffle(effects, std::mt19937(1));
    EXPECT_TRUE(shoot_effects(effects).pixels == first.pixels);
}

TEST_F(Particles, AnEffectOfNumbersThatAreNotFiniteSpoilsNothing) {
    const Effect good{.kind = EffectKind::sparks, .position = middle, .age = 0.1F};
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const Image alone = shoot_effects({good});
    EXPECT_TRUE(shoot_effects({{.position = glm::vec3(nan), .age = 0.1F},
                               {.position = middle, .direction = glm::vec3(nan), .age = 0.1F},
                               good,
                               {.kind = EffectKind::explosion, .position = middle, .reach = nan, .age = 0.1F},
                               {.position = middle, .age = nan}})
                    .pixels == alone.pixels);
}

TEST_F(Particles, FlamesRiseAboveABurningZombieAndNoneAboveACalmOne) {
    const glm::vec3 over_head(20.0F, 20.0F, 2.4F);
    shoot({{.position = middle, .state = glsl::state_burning}});
    EXPECT_GT(pixels_above(over_head), 30);
    shoot({{.position = middle, .state = glsl::state_chase}});
    EXPECT_EQ(pixels_above(over_head), 0);
}

TEST_F(Particles, OneWhoClimbsFallsOrTurnsDoesNotBleedButStillBurns) {
    const glm::vec3 over_head(20.0F, 20.0F, 2.4F);
    const int body = pixels_shown(shoot({{.position = middle}}));
    for (const std::uint32_t state :
         {glsl::state_climbing, glsl::state_falling, glsl::state_turning, glsl::state_mantling}) {
        EXPECT_EQ(pixels_shown(shoot({{middle, 0.0F, state, 12}})), body) << state;
        shoot({{.position = middle, .state = state, .fuel = 50}});
        EXPECT_GT(pixels_above(over_head), 30) << state;
    }
}

TEST_F(Particles, BloodFliesFromAZombieJustKilledAndThenStops) {
    const int body = pixels_shown(shoot({{.position = middle}}));
    // It faces north, and its blood flies south.
    const auto dead_for = [&](std::uint32_t ticks) {
        return pixels_shown(shoot({{middle, 0.5F * pi, glsl::state_dying, ticks}}));
    };
    EXPECT_GT(dead_for(25), body + 5);
    EXPECT_EQ(dead_for(60), body);
}

TEST_F(Particles, BeyondTheCapOnlyTheNearestZombiesHaveParticles) {
    const auto blood_with = [&](std::size_t far_ones) {
        const auto shown_after = [&](std::uint32_t ticks) {
            std::vector<Extra> killed(far_ones, {{17.0F, 22.0F}, 0.5F * pi, glsl::state_dying, ticks});
            killed.insert(killed.begin(), {{20.0F, 18.0F}, 0.5F * pi, glsl::state_dying, ticks});
            return pixels_shown(shoot(killed));
        };
        return shown_after(20) - shown_after(60);
    };
    const int of_the_near = blood_with(0);
    EXPECT_GT(of_the_near, 0);
    EXPECT_GT(blood_with(1), of_the_near);
    EXPECT_EQ(blood_with(glsl::most_emitting_zombies), of_the_near);
}

TEST(Emitters, BeyondTheCapOnlyTheNearestEffectsAreKept) {
    std::vector<Effect> blasts;
    for (int metres = 100; metres > 0; --metres) {
        blasts.push_back({.kind = EffectKind::explosion, .position = {metres, 0.0F, 0.0F}});
    }
    const std::vector<glsl::Emitter> kept = render::emitters_of(blasts, glm::vec3(0.0F));
    ASSERT_EQ(kept.size(), 6144 / 128);
    EXPECT_TRUE(
        std::ranges::all_of(kept, [](const glsl::Emitter& blast) { return blast.position.x <= 48.0F; }));
}

}  // namespace
}  // namespace shamble::test
