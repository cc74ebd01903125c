// How a crowd reads as a whole: dark inside, on the ground, and calm from afar.
#include <cmath>

#include "core/random.hpp"
#include "render/zombie_cast.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

class Mass : public StageTest {
protected:
    Mass() {
        std::vector<Character> cast;
        const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
        renderer = {cast, wardrobe, timer};
        renderer.set_level(open_level(200));
    }

    /// Walkers all over a square round the middle, but for a gap there.
    std::vector<Extra> walkers(float side, float density, float gap = 0.0F) const {
        Random random(5);
        const float spacing = 1.0F / std::sqrt(density);
        const int count = static_cast<int>(side / spacing);
        std::vector<Extra> extras;
        for (int index = 0; index < count * count; ++index) {
            const glm::vec2 offset =
                spacing * (glm::vec2(index % count, index / count) +
                           glm::vec2{random.between(0.0F, 0.7F), random.between(0.0F, 0.7F)}) -
                0.5F * side;
            if (glm::length(offset) >= gap) {
                extras.push_back({.position = middle + offset,
                                  .heading = random.between(0.0F, 1.0F),
                                  .walked = random.between(0.0F, 9.0F),
                                  .pace = 1.0F});
            }
        }
        return extras;
    }

    void look_down_from(float height, float field_of_view) {
        frame.camera = {.eye = {middle, height},
                        .forward = {0.0F, 0.0F, -1.0F},
                        .up = {0.0F, 1.0F, 0.0F},
                        .field_of_view = field_of_view};
    }

    glm::vec2 middle{100.0F};
};

/// The root of the mean square, over the mean brightness. `fine` is a whole number of times as large.
float error_against(const Image& fine, const Image& picture) {
    const int times = fine.width / picture.width;
    double squares = 0.0;
    double brightness = 0.0;
    for (int index = 0; index < picture.width * picture.height; ++index) {
        const glm::ivec2 pixel(index % picture.width, index / picture.width);
        glm::dvec3 mean(0.0);
        for (int sample = 0; sample < times * times; ++sample) {
            mean += glm::dvec3(fine.at(times * pixel.x + sample % times, times * pixel.y + sample / times)) /
                    double(times * times);
        }
        const glm::dvec3 error = glm::dvec3(picture.at(pixel.x, pixel.y)) - mean;
        squares += glm::dot(error, error);
        brightness += mean.r + mean.g + mean.b;
    }
    return static_cast<float>(std::sqrt(3.0 * squares * picture.width * picture.height) / brightness);
}

TEST_F(Mass, TheGroundIsDarkUnderAFigureAndWithinACrowdWithNoShadowMaps) {
    frame.quality.shadow_pixels = 0;
    look_down_from(8.0F, 0.8F);
    const glm::vec3 ground(middle, 0.0F);
    shoot();
    const int bare = brightness_at(ground);
    shoot(walkers(12.0F, 4.0F, 0.9F));
    EXPECT_LT(brightness_at(ground), 0.75 * bare);
    shoot({{.position = middle + glm::vec2(4.0F, 0.0F)}});
    EXPECT_EQ(brightness_at(ground), bare);

    // Between its feet, from before it.
    frame.camera = {.eye = {middle.x - 3.0F, middle.y, 1.0F}, .field_of_view = 0.9F};
    const glm::vec3 before_feet(middle.x - 0.25F, middle.y, 0.0F);
    shoot();
    const int untrodden = brightness_at(before_feet);
    shoot({{.position = middle, .state = glsl::state_idle}});
    EXPECT_LT(brightness_at(before_feet), 0.88 * untrodden);
}

// A square from the middle of a picture of 1280x720.
TEST_F(Mass, From200MetresUpAPictureIsNearASupersampledOneAndHardlyShimmers) {
    look_down_from(200.0F,
                   2.0F * std::atan(std::tan(0.5F * render::Camera().field_of_view) * 128.0F / 720.0F));
    frame.post = {};
    std::vector<Extra> extras = walkers(44.0F, 2.0F);
    for (const float hour : {0.0F, 12.0F, 18.5F}) {
        for (const auto level : {render::QualityLevel::low, render::QualityLevel::high}) {
            SCOPED_TRACE(fmt::format("at {} h, on level {}", hour, static_cast<int>(level)));
            frame.atmosphere = render::Atmosphere::at_hour(hour);
            frame.quality = render::Quality::of(level);
            size = glm::ivec2(512);
            const Image fine = shoot(extras);
            size = glm::ivec2(128);
            const Image first = shoot(extras);
            for (Extra& extra : extras) {
                extra.position += 0.02F * glm::vec2(std::cos(extra.heading), std::sin(extra.heading));
                extra.walked += 0.02F;
            }
            const float error = error_against(fine, first);
            const float change = error_against(shoot(extras), first);
            fmt::print("error {:.3f}, change in a tick {:.3f}\n", error, change);
            EXPECT_LT(error, 0.1F);
            EXPECT_LT(change, 0.05F);
        }
    }
}

}  // namespace
}  // namespace shamble::test
