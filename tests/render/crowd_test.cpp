#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "impostor_bake/bake.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

class CrowdDrawing : public StageTest {
protected:
    CrowdDrawing() {
        frame.channel = render::Channel::colour;
        frame.camera = {.eye = {10.0F, 500.0F, 1.0F}};
    }

    std::uint32_t drawn() const {
        const render::DrawnCounts counts = renderer.counts();
        return counts.mesh + counts.quad + counts.splat;
    }

    /// How far ahead of the camera a box is this many pixels tall.
    Extra at_height(float pixels, float aside = 0.0F) const {
        const float focal_length =
            0.5F * static_cast<float>(size.y) / std::tan(0.5F * frame.camera.field_of_view);
        return {.position = {10.0F + 2.0F * focal_length / pixels, 500.0F + aside}};
    }

    void for_each_tier(const std::function<void()>& check) {
        for (const auto tier : {render::CrowdDraw::mesh, render::CrowdDraw::quad, render::CrowdDraw::splat}) {
            SCOPED_TRACE(static_cast<int>(tier));
            frame.quality.crowd.draw = tier;
            check();
        }
    }
};

TEST_F(CrowdDrawing, ExactlyThoseInViewAreDrawnAtAnyCount) {
    Random random(11);
    for (const int count : {0, 1, 255, 257, 8191, 20'011}) {
        std::vector<Extra> extras;
        std::uint32_t in_view = 0;
        for (int index = 0; index < count; ++index) {
            // Well within the 55 degrees that it sees, or well outside them.
            const bool seen = random.below(3) != 0;
            const float bearing = seen ? random.between(-0.4F, 0.4F) : random.between(0.7F, 2.0F * pi - 0.7F);
            extras.push_back(
                {.position = glm::vec2(500.0F) +
                             random.between(20, 400) * glm::vec2(std::cos(bearing), std::sin(bearing))});
            in_view += seen ? 1 : 0;
        }
        frame.camera.eye.x = 500.0F;
        shoot(extras);
        EXPECT_EQ(drawn(), in_view) << count << " zombies";
    }
}

TEST_F(CrowdDrawing, HeightOnScreenChoosesTheTier) {
    frame.quality.crowd = {.mesh_pixels = 60.0F, .quad_pixels = 30.0F};
    shoot({at_height(80), at_height(50), at_height(36), at_height(25), at_height(10), at_height(2)});
    EXPECT_EQ(renderer.counts().mesh, 1U);
    EXPECT_EQ(renderer.counts().quad, 2U);
    EXPECT_EQ(renderer.counts().splat, 3U);
}

TEST_F(CrowdDrawing, TheTriangleBudgetGoesToTheNearestAndTheRestBecomeQuads) {
    frame.channel = render::Channel::tier;
    frame.quality.crowd = {.mesh_pixels = 20.0F, .quad_pixels = 10.0F, .triangle_budget = 12};
    const Extra near = at_height(64, 1.0F);
    const Extra far = at_height(40, -1.0F);
    shoot({far, near});
    EXPECT_EQ(renderer.counts().mesh, 1U);
    EXPECT_EQ(renderer.counts().quad, 1U);
    EXPECT_EQ(side_shown(pixel_at({near.position, 1.0F})), 0) << "meshes are red";
    EXPECT_EQ(side_shown(pixel_at({far.position, 1.0F})), 1) << "quads are green";
}

TEST_F(CrowdDrawing, AnActorKeepsItsMeshAgainstNearerZombiesAndAtAnyQuality) {
    frame.channel = render::Channel::tier;
    frame.quality.crowd = {.mesh_pixels = 200.0F, .triangle_budget = 12};
    size = {400, 400};
    const render::Actor player{.position = {at_height(140, 1.5F).position, 0.0F}};
    frame.actors = {&player, 1};
    shoot({at_height(260, -1.0F)});
    EXPECT_EQ(renderer.counts().mesh, 1U);
    EXPECT_EQ(side_shown(pixel_at(player.position + glm::vec3(0, 0, 1))), 0) << "meshes are red";
}

TEST_F(CrowdDrawing, OcclusionCullingDropsThoseBehindABuildingAndChangesNoPixel) {
    Level level = open_level(600);
    add_wall(level, {30, 497, 34, 560}, 30.0F);
    renderer.set_level(level);
    Random random(2);
    std::vector<Extra> extras(400);
    for (Extra& extra : extras) {
        extra.position = {random.between(60, 120), random.between(480, 520)};
    }
    size = {320, 200};
    frame.quality.crowd.occlusion_culling = false;
    const Image with_all = shoot(extras);
    EXPECT_EQ(drawn(), 400U);
    frame.quality.crowd.occlusion_culling = true;
    EXPECT_EQ(shoot(extras).pixels, with_all.pixels);
    EXPECT_LT(drawn(), 200U);
}

TEST_F(CrowdDrawing, TracedQuadsShowWhatMeshesDoAtAnyCountAndTheRestBecomeSplats) {
    Random random(5);
    size = {403, 217};  // no multiple of a tile
    frame.camera.eye.z = 3.0F;
    for (const int count : {1, 33, 700, 6000}) {  // The last is more than are traced.
        std::vector<Extra> extras(count);
        for (int index = 0; index < count; ++index) {
            const float ahead = index < 700 ? random.between(6, 30) : random.between(30, 40);
            extras[index] = {.position = {10.0F + ahead, 500.0F + ahead * random.between(-0.5F, 0.5F)},
                             .heading = random.between(0.0F, 6.0F)};
        }
        frame.quality.crowd = {.draw = render::CrowdDraw::mesh};
        const Image of_meshes = shoot(extras);
        frame.quality.crowd = {.mesh_pixels = 1e6F, .quad_pixels = 0.0F};
        shoot(extras);
        EXPECT_EQ(drawn(), static_cast<std::uint32_t>(count));
        EXPECT_EQ(renderer.counts().splat > 0, count == 6000);
        int differing = 0;
        for (std::size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
            differing += side_shown(picture.pixels[pixel]) != side_shown(of_meshes.pixels[pixel]) ? 1 : 0;
        }
        EXPECT_LE(differing, opaque_pixels(of_meshes) / 6) << count << " zombies";  // along their edges
    }
}

TEST_F(CrowdDrawing, ASplatThatFillsThePictureHasNoHoles) {
    size = {400, 400};
    frame.quality.crowd.draw = render::CrowdDraw::splat;
    shoot({at_height(380)});
    for (int y = 50; y < 370; ++y) {  // Heights vary, and it stands on the ground.
        for (int x = 130; x < 270; ++x) {
            ASSERT_EQ(picture.pixels[y * size.x + x].a, 255) << x << ", " << y;
        }
    }
}

TEST_F(CrowdDrawing, AFrozenFrustumKeepsCullingFromWhereItWas) {
    frame.overlays.frozen_camera = frame.camera;
    frame.camera = render::Camera::orbiting({10.0F, 500.0F, 0.0F}, 0.0F, 0.0F, 100.0F);
    shoot({{.position = {30.0F, 500.0F}}, {.position = {10.0F, 520.0F}}, {.position = {10.0F, 480.0F}}});
    EXPECT_EQ(drawn(), 1U);
}

TEST_F(CrowdDrawing, BetweenTicksItIsDrawnPartOfTheWayAlongItsLastMove) {
    Extra walker = at_height(60);
    walker.move = {0.0F, 0.25F};
    Extra earlier = at_height(60, -0.1875F);
    for_each_tier([&] {
        frame.tick_blend = 1.0F;
        const Image expected = shoot({earlier});
        frame.tick_blend = 0.25F;
        EXPECT_TRUE(shoot({walker}).pixels == expected.pixels);
    });
}

TEST_F(CrowdDrawing, EveryTierIsAtTheSameMomentOfTheGaitThatTheDistanceWalkedGives) {
    // A box that bobs up a metre and down again in each stride of two metres.
    bake::Figure figure;
    add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 1.0F}});
    figure.clips = {{.name = "bob",
                     .seconds = 1.0F,
                     .stride = 2.0F,
                     .pose_at = [still = figure.clips[0].pose_at(0)](float time) {
                         bake::FigurePose pose = still;
                         for (glm::vec3& position : pose.positions) {
                             position.z += 0.5F - 0.5F * std::cos(2.0F * pi * time);
                         }
                         return pose;
                     }}};
    const Character bobbing =
        bake::bake_character(figure, {.layout = {.theta_count = 2, .phi_count = 1}, .frames_a_clip = 32});
    renderer = render::Renderer({&bobbing, 1}, {}, timer);
    frame.camera.field_of_view = 0.1F;  // A splat is flat, so from close by its perspective differs.
    const auto top_after = [&](float walked) {
        Extra walker = at_height(60);
        walker.walked = walked;
        walker.pace = 1.0F;
        shoot({walker});
        const auto first =
            std::ranges::find_if(picture.pixels, [](glm::u8vec4 pixel) { return pixel.a > 0; });
        return static_cast<int>(first - picture.pixels.begin()) / size.x;
    };
    std::vector<int> tops;
    for (const float walked : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F, 1.25F, 1.5F, 1.75F}) {
        frame.quality.crowd.draw = render::CrowdDraw::mesh;
        tops.push_back(top_after(walked));
        for_each_tier([&] { EXPECT_NEAR(top_after(walked), tops.back(), 3) << walked << " m"; });
    }
    EXPECT_GE(std::ranges::max(tops) - std::ranges::min(tops), 26) << "a metre is 30 pixels";
}

TEST_F(CrowdDrawing, EachKindWearsItsOwnCharacterWhateverTheSizeOfItsAtlas) {
    bake::Figure figure;
    add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
    for (bake::FigureVertex& vertex : figure.vertices) {
        vertex.colour = {side_colours[5], 1.0F};
    }
    const std::array cast{
        box_character(),
        bake::bake_character(figure, {.layout = {.theta_count = 5, .phi_count = 2, .cell = 16}})};
    renderer = render::Renderer(cast, {.kinds = {{{0}, {0}, {1}}}}, timer);
    const Extra walker = at_height(40, 1.0F);
    Extra brute = at_height(40, -1.0F);
    brute.kind = glsl::kind_brute;
    for_each_tier([&] {
        shoot({walker, brute});
        EXPECT_EQ(side_shown(pixel_at({walker.position, 1.0F})), 2) << "the box's back";
        EXPECT_EQ(side_shown(pixel_at({brute.position, 1.0F})), 5);
    });
}

TEST_F(CrowdDrawing, BurningFrozenAndDyingShowOnEveryTier) {
    Extra zombie = at_height(50);
    const auto colour_when = [&](std::uint32_t state, std::uint32_t ticks) {
        zombie.state = state;
        zombie.state_ticks = ticks;
        shoot({zombie});
        return glm::ivec3(pixel_at({zombie.position, 1.0F}));
    };
    for_each_tier([&] {
        const glm::ivec3 plain = colour_when(glsl::state_chase, 30);  // the box's back, pure blue
        EXPECT_LT(colour_when(glsl::state_burning, 30).b, plain.b / 2);
        EXPECT_GT(colour_when(glsl::state_frozen, 30).g, plain.g + 100);
        EXPECT_LT(colour_when(glsl::state_dying, 60).b, plain.b - 50);
    });
}

TEST_F(CrowdDrawing, ACorpseStaysForAWhileAndThenGoes) {
    Extra corpse = at_height(50);
    corpse.state = glsl::state_dying;
    const StillCrowd corpses({corpse});
    frame.corpses = corpses.textures();
    frame.tick = 30 * 60;
    EXPECT_GT(opaque_pixels(shoot()), 500);
    frame.tick = 60 * 60;
    EXPECT_EQ(opaque_pixels(shoot()), 0);
}

TEST_F(CrowdDrawing, SplatsSmallerThanAPixelCoverTheirTrueShareOfTheGround) {
    // From above, 5,000 boxes of a square metre stand apart on 200 x 200 m, at 1.6 m a pixel.
    Random random(8);
    std::vector<Extra> extras;
    for (int index = 0; index < 5000; ++index) {
        const glm::vec2 plot(index % 50 * 4, index / 50 * 2);
        extras.push_back(
            {.position = 1000.0F + plot + glm::vec2(random.between(0, 2), random.between(0, 0.5F)),
             .heading = random.between(0.0F, 6.0F)});
    }
    frame.camera = render::Camera::orbiting({1100.0F, 1100.0F, 0.0F}, 0.0F, 0.0F, 10'000.0F);
    frame.camera.field_of_view = 2.0F * std::atan(102.4F / 10'000.0F);
    EXPECT_NEAR(opaque_pixels(shoot(extras)) * 1.6 * 1.6, 5000.0, 500.0);
}

}  // namespace
}  // namespace shamble::test
