// The hours of the day, and the land that they show beyond a level.
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/random.hpp"
#include "render/light/wall_shade.hpp"
#include "render/zombie_cast.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

using render::Atmosphere;

/// Of a mean sRGB colour from 0 to 255, in CIE L*a*b* under D65. A distance of 2.3 there can just be seen.
glm::vec3 lab_of(glm::vec3 srgb) {
    const glm::vec3 linear = glm::pow(srgb / 255.0F, glm::vec3(2.2F));
    const glm::vec3 xyz(glm::dot(linear, {0.4339F, 0.3762F, 0.1899F}),
                        glm::dot(linear, {0.2126F, 0.7152F, 0.0722F}),
                        glm::dot(linear, {0.0177F, 0.1095F, 0.8728F}));
    const auto curve = [](float share) {
        return share > 0.008856F ? std::cbrt(share) : 7.787F * share + 0.1379F;
    };
    return {116.0F * curve(xyz.y) - 16.0F, 500.0F * (curve(xyz.x) - curve(xyz.y)),
            200.0F * (curve(xyz.y) - curve(xyz.z))};
}

glm::vec3 mean_lab_of(const Image& image, const std::vector<std::size_t>& pixels) {
    glm::vec3 sum(0.0F);
    for (const std::size_t pixel : pixels) {
        sum += glm::vec3(image.pixels[pixel]);
    }
    return lab_of(sum / static_cast<float>(pixels.size()));
}

/// A square of 140 m in a town of 300 m, with blocks of many heights along two of its sides.
Level town_with_a_square() {
    Level level = open_level(300);
    for (int block = 0; block < 12; ++block) {
        const glm::ivec2 corner(80 + 24 * (block / 2), block % 2 == 0 ? 45 : 225);
        add_wall(level, {corner, corner + glm::ivec2(24, 30)}, 7.0F + 0.75F * static_cast<float>(block));
    }
    return level;
}

TEST(Hours, NothingThatIsSeenJumpsFromOneSecondToTheNextRoundTheClock) {
    constexpr int seconds = 24 * 3600;
    Atmosphere last = Atmosphere::at_hour(-1.0F / 3600.0F);
    for (int second = 0; second <= seconds; ++second) {
        const Atmosphere air = Atmosphere::at_hour(static_cast<float>(second) / 3600.0F);
        // The way to the light may change at once, but only while there is none.
        float change = glm::distance(air.to_moon * glm::length(air.moonlight),
                                     last.to_moon * glm::length(last.moonlight));
        for (const auto colour : {&Atmosphere::moonlight, &Atmosphere::sky_light, &Atmosphere::ground_light,
                                  &Atmosphere::fog_colour, &Atmosphere::to_sun, &Atmosphere::sun_glow,
                                  &Atmosphere::zenith, &Atmosphere::horde_tint, &Atmosphere::horde_sheen}) {
            change = std::max(change, glm::distance(air.*colour, last.*colour));
        }
        change = std::max({change, std::abs(air.night - last.night), std::abs(air.lamps - last.lamps),
                           std::abs(air.fog_density / last.fog_density - 1.0F),
                           std::abs(air.fog_height / last.fog_height - 1.0F)});
        ASSERT_LT(change, 0.003F) << air.hour;
        ASSERT_NEAR(glm::length(air.to_moon), 1.0F, 0.002F) << air.hour;
        last = air;
    }
}

TEST(Hours, TheSunRisesInTheEastAndSetsInTheWestAndIsRedderWhenLow) {
    const Atmosphere morning = Atmosphere::at_hour(6.0F);
    const Atmosphere noon = Atmosphere::at_hour(12.0F);
    const Atmosphere evening = Atmosphere::at_hour(18.5F);
    EXPECT_GT(morning.to_sun.x, 0.5F);
    EXPECT_GT(noon.to_sun.z, 0.8F);
    EXPECT_LT(evening.to_sun.x, -0.5F);
    EXPECT_LT(Atmosphere::at_hour(23.0F).to_sun.z, -0.3F);
    EXPECT_GT(evening.moonlight.r / evening.moonlight.b, 2.0F * noon.moonlight.r / noon.moonlight.b);
    EXPECT_EQ(Atmosphere::at_hour(36.0F).to_sun, noon.to_sun);
    EXPECT_THAT([] { Atmosphere::at_hour(std::numeric_limits<float>::quiet_NaN()); },
                is_refused_with("not finite"));
}

class Daylight : public StageTest {
protected:
    Daylight() {
        frame.post.tone_mapping = true;
        frame.quality = render::Quality::of(render::QualityLevel::low);
        frame.quality.resolution = 1.0F;
    }
};

TEST_F(Daylight, TheSunsDiscIsWhereTheHourSaysAndOutshinesTheSky) {
    frame.atmosphere = Atmosphere::at_hour(18.2F);
    frame.atmosphere.exposure = 0.3F;
    frame.camera = render::Camera::orbiting({0.0F, 0.0F, 2.0F}, 0.5F * pi, -0.6F, 0.0F);
    shoot();
    const glm::vec3 sun = frame.camera.eye + frame.atmosphere.to_sun;
    EXPECT_GT(brightness_at(sun), brightness_at(sun + glm::vec3(0.0F, 0.0F, 0.06F)) + 150);
}

TEST_F(Daylight, StreetLampsAreOffByDayAndThoseIndoorsAreNot) {
    Level level = open_level(100);
    level.ground.push_back({GroundPatch::Kind::lino, {{55.0F, 40.0F}, {75.0F, 60.0F}}});
    renderer.set_level(level);
    frame.camera = render::Camera::orbiting({52.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 40.0F);
    const std::array<render::Light, 2> lamps{
        {{.position = {40.0F, 50.0F, 2.5F}, .colour = glm::vec3(30.0F)},
         {.position = {65.0F, 50.0F, 2.5F}, .colour = glm::vec3(30.0F)}}};
    const auto light_under_each = [&](float hour) {
        frame.atmosphere = Atmosphere::at_hour(hour);
        glm::ivec2 gained(0);
        for (const std::size_t count : {0, 2}) {
            renderer.set_scenery({}, {lamps.data(), count});
            shoot();
            gained =
                glm::ivec2(brightness_at({40.0F, 50.0F, 0.0F}), brightness_at({65.0F, 50.0F, 0.0F})) - gained;
        }
        return gained;
    };
    EXPECT_EQ(light_under_each(12.0F).x, 0);
    EXPECT_GT(light_under_each(12.0F).y, 100);
    EXPECT_GT(light_under_each(22.0F).x, 100);
}

TEST_F(Daylight, ASinkingSunsShadeIsRightInEveryFrameAndSeldomBaked) {
    Level level = open_level(300);
    add_wall(level, {140, 140, 150, 150}, 9.0F);
    renderer.set_level(level);
    render::WallShade shade;
    shade.set_level(level);
    const std::size_t before = gpu::allocated_bytes();
    frame.camera = render::Camera::orbiting({162.0F, 132.0F, 0.0F}, 0.0F, 0.0F, 50.0F);
    size = {64, 64};
    // As fast as in a siege, at ten frames a second.
    constexpr int frames = 200;
    int baking = 0;
    for (int number = 0; number < frames; ++number) {
        frame.atmosphere = Atmosphere::at_hour(17.5F + 0.0008F * static_cast<float>(number));
        shade.bind(frame.atmosphere.to_moon);
        baking += shade.is_baking() ? 1 : 0;
        ASSERT_LE(gpu::allocated_bytes(), before + render::WallShade::bytes_for(level.cells));
    }
    EXPECT_GT(baking, 0);
    EXPECT_LT(baking, frames / 15);

    Image followed;
    for (int number = 0; number < 40; ++number) {
        frame.atmosphere = Atmosphere::at_hour(17.5F + 0.003F * static_cast<float>(number));
        followed = shoot();
    }
    renderer.set_level(level);
    const Image baked_anew = shoot();
    int changed = 0;
    for (std::size_t pixel = 0; pixel < followed.pixels.size(); ++pixel) {
        changed += std::abs(followed.pixels[pixel].r - baked_anew.pixels[pixel].r) > 2 ? 1 : 0;
    }
    EXPECT_EQ(changed, 0);
}

TEST_F(Daylight, LandGoesOnFromEveryEdgeAndMeetsTheSkyWithNoStep) {
    frame.atmosphere = Atmosphere::at_hour(12.0F);
    size = {128, 96};
    for (const Level& level : {open_level(40), town_with_a_square()}) {
        renderer.set_level(level);
        for (const float height : {150.0F, 600.0F, 3000.0F}) {
            frame.camera = render::Camera::orbiting({level.size(), height}, 1.2F, height, 0.0F);
            shoot();
            const int horizon =
                pixel_of(frame.camera, frame.camera.eye + glm::vec3(glm::vec2(frame.camera.forward), 0.0F),
                         size)
                    .y;
            const auto lab_at = [&](int x, int y) { return lab_of(picture.at(x, y)); };
            EXPECT_LT(glm::distance(lab_at(64, horizon - 1), lab_at(64, horizon + 1)), 12.0F) << height;
            // Each band of the land below has things in it that are plain to see.
            for (int row = horizon + 30; row < size.y; row += 10) {
                int edges = 0;
                for (int x = 2; x < size.x; ++x) {
                    edges += glm::distance(lab_at(x - 2, row), lab_at(x, row)) > 2.3F ? 1 : 0;
                }
                EXPECT_GT(edges, 8) << height << ", " << row;
            }
        }
    }
}

TEST_F(Daylight, ATownHasSuburbsAndAnOpenFieldHasNone) {
    frame.channel = render::Channel::normal;
    frame.camera = render::Camera::orbiting({-40.0F, 150.0F, 0.0F}, 1.0F, 0.0F, 40.0F);
    const auto pixels_of_walls = [&](const Level& level) {
        renderer.set_level(level);
        // Those that face east.
        return std::ranges::count_if(shoot().pixels, [](glm::u8vec4 pixel) { return pixel.r > 250; });
    };
    EXPECT_EQ(pixels_of_walls(open_level(300)), 0);
    EXPECT_GT(pixels_of_walls(town_with_a_square()), 500);
}

/// The shipped zombies, packed in the square.
class HordeAtAnyHour : public GpuTest {
protected:
    HordeAtAnyHour() {
        renderer.set_level(level);
        frame.quality.resolution = 1.0F;
    }

    static std::vector<Extra> packed() {
        Random random(1);
        std::vector<Extra> extras;
        for (int index = 0; index < 120 * 150; ++index) {
            const glm::vec2 jitter{random.between(0.0F, 0.6F), random.between(0.0F, 0.6F)};
            extras.push_back({.position = glm::vec2(110.0F, 100.0F) +
                                          0.66F * (glm::vec2(index % 120, index / 120) + jitter),
                              .heading = random.between(2.0F, 4.0F)});
        }
        return extras;
    }

    Image shoot(bool with_horde) {
        frame.zombies = with_horde ? horde.textures() : CrowdTextures();
        renderer.draw(frame, size);
        return renderer.picture();
    }

    std::vector<std::size_t> pixels_of_horde() {
        frame.channel = render::Channel::tier;
        const Image with = shoot(true);
        const Image without = shoot(false);
        frame.channel = render::Channel::lit;
        std::vector<std::size_t> pixels;
        for (std::size_t pixel = 0; pixel < with.pixels.size(); ++pixel) {
            if (with.pixels[pixel] != without.pixels[pixel]) {
                pixels.push_back(pixel);
            }
        }
        return pixels;
    }

    std::vector<std::size_t> pixels_of_roofs() const {
        std::vector<std::size_t> pixels;
        for (int x = 84; x < 220; x += 8) {
            for (const int y : {55, 65, 235, 245}) {
                const float height =
                    wall_height_step * static_cast<float>(level.walls[level.index_of({x, y})]);
                const glm::ivec2 pixel = pixel_of(frame.camera, glm::vec3(x, y, height), size);
                pixels.push_back(static_cast<std::size_t>(pixel.y) * size.x + pixel.x);
            }
        }
        return pixels;
    }

    Level level = town_with_a_square();
    StillCrowd horde{packed()};
    gpu::PassTimer timer{false};
    render::Frame frame{.quality = render::Quality::of(render::QualityLevel::low)};
    std::vector<Character> cast;
    render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    render::Renderer renderer{cast, wardrobe, timer, frame.quality};
    glm::ivec2 size{192, 108};
};

TEST_F(HordeAtAnyHour, DiffersFromItsGroundAndFromTheRoofsSeenFromTheStreetAWallAndTheAir) {
    constexpr float plain_to_see = 10.0F;
    std::vector<Atmosphere> airs{Atmosphere()};
    for (const float hour : {1.0F, 4.7F, 5.1F, 5.3F, 5.5F, 6.0F, 8.0F, 12.0F, 17.0F, 18.5F, 19.0F, 19.15F,
                             19.3F, 19.5F, 20.0F}) {
        airs.push_back(Atmosphere::at_hour(hour));
    }
    for (const glm::vec3 eye : {glm::vec3(60.0F, 150.0F, 2.0F), glm::vec3(50.0F, 150.0F, 10.0F),
                                glm::vec3(20.0F, 150.0F, 260.0F)}) {
        const glm::vec3 back = eye - glm::vec3(150.0F, 150.0F, 0.0F);
        frame.camera = render::Camera::orbiting(eye, std::acos(glm::normalize(back).z), pi, 0.0F);
        const std::vector<std::size_t> pixels = pixels_of_horde();
        ASSERT_GT(pixels.size(), 100U);
        for (const Atmosphere& air : airs) {
            frame.atmosphere = air;
            const Image picture = shoot(true);
            const glm::vec3 of_horde = mean_lab_of(picture, pixels);
            const float from_ground = glm::distance(of_horde, mean_lab_of(shoot(false), pixels));
            const float from_roofs =
                eye.z > 100.0F ? glm::distance(of_horde, mean_lab_of(picture, pixels_of_roofs())) : 100.0F;
            RecordProperty(fmt::format("from {} m at {}", eye.z, air.hour),
                           fmt::format("{:.1f} {:.1f}", from_ground, from_roofs));
            EXPECT_GT(std::min(from_ground, from_roofs), plain_to_see)
                << "from " << eye.z << " m at " << air.hour;
        }
    }
}

}  // namespace
}  // namespace shamble::test
