#include "render/auto_quality.hpp"

#include <gtest/gtest.h>

namespace shamble::render {
namespace {

/// A made-up card, by what each pass takes on it at high quality.
struct Card {
    double meshes_ms = 1.0;
    double trace_ms = 1.0;
    double shadows_ms = 1.0;
    double lighting_ms = 1.0;
    double plain_share = 0.7;  ///< of the lighting

    /// Plays so many frames, and returns how often the time of a frame changed.
    int play(AutoQuality& automatic, int frames) {
        const auto squared = [](double ratio) { return ratio * ratio; };
        int changes = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const Quality high;
            const Quality now = automatic.quality();
            const std::array ms{
                meshes_ms * now.crowd.triangle_budget / high.crowd.triangle_budget,
                trace_ms * squared(now.resolution),
                shadows_ms * squared(1.0 * now.shadow_pixels / high.shadow_pixels),
                lighting_ms * squared(now.resolution) * (now.plain_shading ? plain_share : 1.0)};
            for (std::size_t pass = 0; pass < ms.size(); ++pass) {
                passes[pass].total_ms += ms[pass];
            }
            changes += frame_ms != ms[0] + ms[1] + ms[2] + ms[3] ? 1 : 0;
            frame_ms = ms[0] + ms[1] + ms[2] + ms[3];
            automatic.update(passes, std::max(frame_ms, 16.7) / 1e3);
        }
        return changes;
    }

    std::array<gpu::PassTime, 4> passes{{{"meshes"}, {"trace"}, {"shadows"}, {"lighting"}}};
    double frame_ms = 0.0;
};

TEST(AutoQuality, AFastCardGetsHighQuality) {
    AutoQuality automatic;
    Card().play(automatic, 600);
    EXPECT_EQ(automatic.quality().crowd.triangle_budget, Quality().crowd.triangle_budget);
    EXPECT_EQ(automatic.quality().crowd.quad_pixels, Quality().crowd.quad_pixels);
    EXPECT_EQ(automatic.quality().shadow_pixels, Quality().shadow_pixels);
}

TEST(AutoQuality, ACardThatRasterisesSlowlyGetsFewerTrianglesAndKeepsItsResolution) {
    AutoQuality automatic;
    Card card{.meshes_ms = 60.0};
    card.play(automatic, 600);
    EXPECT_LE(card.frame_ms, 13.0);
    EXPECT_LT(automatic.quality().crowd.triangle_budget, Quality().crowd.triangle_budget / 4);
    EXPECT_EQ(automatic.quality().resolution, 1.0F);
    EXPECT_EQ(card.play(automatic, 600), 0) << "it has settled";
}

TEST(AutoQuality, ACardThatShadesSlowlyLosesResolutionAndWinsItBack) {
    AutoQuality automatic;
    Card card{.lighting_ms = 40.0};
    card.play(automatic, 600);
    EXPECT_LE(card.frame_ms, 13.0);
    EXPECT_LT(automatic.quality().resolution, 0.75F);
    card.lighting_ms = 3.0;
    card.play(automatic, 600);
    EXPECT_EQ(automatic.quality().resolution, 1.0F);
}

TEST(AutoQuality, ACardThatCanAffordOnlyPlainShadingDoesNotKeepTryingForMore) {
    AutoQuality automatic;
    Card card{.lighting_ms = 24.0, .plain_share = 0.2};
    card.play(automatic, 600);
    EXPECT_TRUE(automatic.quality().plain_shading);
    EXPECT_EQ(card.play(automatic, 1200), 0);
}

TEST(AutoQuality, SoftwareStartsPlainAndSettlesNearThirtyFramesASecond) {
    AutoQuality automatic = AutoQuality::in_software();
    EXPECT_TRUE(automatic.quality().plain_shading);
    Card cpu{.meshes_ms = 90.0, .trace_ms = 20.0, .shadows_ms = 80.0, .lighting_ms = 60.0};
    cpu.play(automatic, 600);
    EXPECT_NEAR(cpu.frame_ms, 31.0, 8.0);
    EXPECT_EQ(cpu.play(automatic, 600), 0) << "it has settled";
}

}  // namespace
}  // namespace shamble::render
