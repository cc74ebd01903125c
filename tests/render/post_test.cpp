#include <algorithm>

#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// A tilted box in even light, on a transparent background.
class PostEffects : public StageTest {
protected:
    PostEffects() {
        frame.camera = render::Camera::orbiting({50.0F, 50.0F, 1.0F}, 1.0F, 0.4F, 6.0F);
        frame.atmosphere = render::Atmosphere::studio(-frame.camera.forward);
    }

    template <typename Test>
    auto count_pixels(const Test& test) {
        return std::ranges::count_if(shoot({{.position = {50.0F, 50.0F}}}).pixels, test);
    }
};

TEST_F(PostEffects, FxaaSoftensSlantingEdges) {
    const auto partly_covered = [](glm::u8vec4 pixel) { return pixel.a > 20 && pixel.a < 235; };
    EXPECT_EQ(count_pixels(partly_covered), 0);
    frame.post.fxaa = true;
    EXPECT_GT(count_pixels(partly_covered), 40);
}

TEST_F(PostEffects, BloomSpreadsOnlyWhatIsBright) {
    const auto glows_in_background = [](glm::u8vec4 pixel) { return pixel.a == 0 && pixel.r > 8; };
    frame.post.bloom = true;
    frame.atmosphere.moonlight = glm::vec3(0.1F);
    EXPECT_EQ(count_pixels(glows_in_background), 0);
    frame.atmosphere.moonlight = glm::vec3(8.0F);
    EXPECT_GT(count_pixels(glows_in_background), 500);
}

TEST_F(PostEffects, ToneMappingKeepsApartBrightnessesThatWouldClip) {
    const auto top_at = [this](float exposure) {
        frame.atmosphere.exposure = exposure;
        shoot({{.position = {50.0F, 50.0F}}});
        return brightness_at({50.0F, 50.0F, 1.9F});
    };
    EXPECT_EQ(top_at(1.2F), top_at(2.4F));
    frame.post.tone_mapping = true;
    EXPECT_LT(top_at(1.2F), top_at(2.4F) - 20);
}

TEST_F(PostEffects, NightVisionTurnsTheDarkBrightAndGreen) {
    const auto bright_green = [](glm::u8vec4 pixel) { return pixel.g > 80 && pixel.g > pixel.r + 30; };
    frame.atmosphere.exposure = 0.04F;
    EXPECT_EQ(count_pixels(bright_green), 0);
    frame.post.night_vision = true;
    EXPECT_GT(count_pixels(bright_green), 200);
}

TEST_F(PostEffects, ALowerResolutionStillGivesThePictureAskedFor) {
    const auto opaque = [](glm::u8vec4 pixel) { return pixel.a > 127; };
    const auto at_full_resolution = static_cast<double>(count_pixels(opaque));
    frame.quality.resolution = 0.5F;
    EXPECT_NEAR(static_cast<double>(count_pixels(opaque)), at_full_resolution, 0.1 * at_full_resolution);
    EXPECT_EQ(picture.width, size.x);
}

TEST_F(PostEffects, AnySizeDownToOnePixelIsDrawn) {
    frame.post = {};
    for (const glm::ivec2 odd_size : {glm::ivec2(1, 1), glm::ivec2(3, 200), glm::ivec2(257, 17)}) {
        size = odd_size;
        shoot({{.position = {50.0F, 50.0F}}});
        EXPECT_GT(pixel_at({50.0F, 50.0F, 1.0F}).a, 127);
    }
}

}  // namespace
}  // namespace shamble::test
