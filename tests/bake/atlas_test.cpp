// The faults of other bakers' atlases, on small generated figures.
#include <algorithm>

#include "core/random.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/check.hpp"
#include "impostor_bake/frame_plan.hpp"
#include "impostor_bake/shot.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::bake {
namespace {

class Atlas : public test::GpuTest {
protected:
    void bake(const BakeOptions& options = {}) {
        character = bake_character(figure, options,
                                   [this](int, int, const FrameImages& images) { frames.push_back(images); });
    }

    Image view(const Shot& shot, int pixels) {
        render::Renderer renderer({&character, 1}, {}, timer);
        draw_shot(renderer, character, shot, pixels);
        return renderer.picture();
    }

    /// A card a metre square that faces +X, showing `image` through the given map.
    void make_card(MapSlot slot, const Image& image) {
        const FigurePose pose{.positions = {{0, -0.5F, 0}, {0, 0.5F, 0}, {0, 0.5F, 1}, {0, -0.5F, 1}},
                              .normals = std::vector<glm::vec3>(4, {1, 0, 0})};
        figure = {
            .height = 1.0F, .indices = {0, 1, 2, 0, 2, 3}, .parts = {{.index_count = 6}}, .materials = {{}}};
        for (const glm::vec3 corner : pose.positions) {
            const glm::vec2 uv(corner.y + 0.5F, 1.0F - corner.z);
            figure.vertices.push_back({.uv = {uv, uv, uv, uv}});
        }
        figure.clips = {{.name = "still", .pose_at = [still = pose](float) { return still; }}};
        figure.materials[0].maps[slot] = {.image = std::make_shared<Image>(image), .nearest = true};
    }

    /// The middle of the card, as the mesh and as the impostor show it.
    std::array<glm::ivec4, 2> card_shows(render::Channel channel) {
        Shot shot{.phi = 0.5F * pi, .theta = 0.0F, .channel = channel};
        const glm::ivec4 quad = view(shot, 64).at(32, 32);
        shot.tier = render::CrowdDraw::mesh;
        return {view(shot, 64).at(32, 32), quad};
    }

    gpu::PassTimer timer{false};
    Figure figure;
    Character character;
    std::vector<FrameImages> frames;
};

MATCHER_P(IsAbout, colour, "") {
    return glm::distance(glm::vec3(arg), glm::vec3(colour)) < 16.0F;
}

TEST_F(Atlas, AClipThatReachesFarFromAnOffCentreRestPoseIsNeitherCutOffNorLostInItsCells) {
    test::add_box(figure, {{3.0F, 1.0F, 0.0F}, {3.5F, 1.5F, 1.0F}});
    figure.clips[0].seconds = 1.0F;
    figure.clips[0].loops = false;
    figure.clips[0].pose_at = [rest = figure.clips[0].pose_at(0.0F)](float time) {
        FigurePose pose = rest;
        std::ranges::for_each(pose.positions, [time](glm::vec3& point) { point.z *= 1.0F + 2.0F * time; });
        return pose;
    };
    bake({.frames_a_clip = 3});
    const Image& stretched = frames.back().shape[0];
    int covered = 0;
    for (int y = 0; y < stretched.height; ++y) {
        for (int x = 0; x < stretched.width; ++x) {
            const bool on_cell_edge = x % 64 == 0 || x % 64 == 63 || y % 64 == 0 || y % 64 == 63;
            ASSERT_FALSE(on_cell_edge && stretched.at(x, y).a > 0) << x << ", " << y;
            covered += stretched.at(x, y).a > 127 ? 1 : 0;
        }
    }
    EXPECT_GT(covered, stretched.width * stretched.height / 2);
}

TEST_F(Atlas, EmptyTexelsTakeTheirOwnCellsColourAtEveryLevel) {
    test::add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
    bake({.layout = {.theta_count = 4, .phi_count = 1}});
    for (const Image& level : frames[0].colour) {
        for (std::size_t index = 0; index < level.pixels.size(); ++index) {
            const std::size_t side = index % level.width / level.height;
            ASSERT_THAT(level.pixels[index], IsAbout(255.0F * test::side_colours[side]))
                << level.height << " px";
        }
    }
}

TEST_F(Atlas, ThinLimbsKeepTheirCoverageInTheDistance) {
    Random random(6);
    for (int stick = 0; stick < 7; ++stick) {
        const glm::vec3 foot(random.between(-0.6F, 0.6F), random.between(-0.6F, 0.6F), 0.0F);
        test::add_box(figure, {foot, foot + glm::vec3(0.04F, 0.04F, 1.8F)});
    }
    bake();
    render::Renderer renderer({&character, 1}, {}, timer);
    const auto share_covered = [&](int pixels) {
        double sum = 0.0;
        for (int turn = 0; turn < 48; ++turn) {
            const float theta = 0.131F * static_cast<float>(turn);
            draw_shot(renderer, character,
                      {.phi = 1.5F,
                       .theta = theta,
                       .tier = render::CrowdDraw::splat,
                       .channel = render::Channel::colour},
                      pixels);
            sum += test::opaque_pixels(renderer.picture());
        }
        return sum / (pixels * pixels);
    };
    const double near = share_covered(128);
    for (const int pixels : {24, 12, 6}) {
        EXPECT_NEAR(share_covered(pixels) / near, 1.0, 0.3) << pixels << " px";
    }
}

TEST_F(Atlas, ACutOutLeavesAHoleAndNoHaloOfItsHiddenColour) {
    Image rag(8, 8, {255, 255, 255, 0});
    std::fill_n(rag.pixels.begin(), 32, glm::u8vec4(200, 0, 0, 255));
    make_card(colour_map, rag);
    figure.materials[0].alpha_cutoff = 0.5F;
    bake();
    const Image picture = view({.phi = 0.5F * pi, .theta = 0.0F, .channel = render::Channel::colour}, 64);
    EXPECT_EQ(picture.at(32, 44).a, 0);
    EXPECT_EQ(picture.at(32, 20).a, 255);
    for (const glm::u8vec4 pixel : picture.pixels) {
        ASSERT_LT(pixel.g, 40);
    }
}

/// A third of it is green, in stripes far finer than a cell's texels; white hides in the rest.
Image fine_needles() {
    Image needles(1020, 1020, {255, 255, 255, 0});
    for (std::size_t index = 0; index < needles.pixels.size(); index += 6) {
        needles.pixels[index] = needles.pixels[index + 1] = {60, 160, 40, 255};
    }
    return needles;
}

TEST_F(Atlas, AFineCutOutKeepsItsCoverageAsAMeshAtAnySize) {
    make_card(colour_map, fine_needles());
    figure.materials[0].maps[colour_map].nearest = false;
    const Shot front{
        .phi = 0.5F * pi, .theta = 0.0F, .tier = render::CrowdDraw::mesh, .channel = render::Channel::colour};
    const auto baked_areas = [&] {
        bake({.layout = {.theta_count = 1, .phi_count = 1}});
        return glm::dvec3(test::opaque_pixels(view(front, 64)), test::opaque_pixels(view(front, 150)),
                          test::opaque_pixels(view(front, 400)));
    };
    const glm::dvec3 solid = baked_areas();
    figure.materials[0].alpha_cutoff = 0.5F;
    const glm::dvec3 shares = baked_areas() / solid;
    EXPECT_THAT((std::array{shares.x, shares.y, shares.z}),
                testing::Each(testing::DoubleNear(1.0 / 3.0, 0.08)));
}

TEST_F(Atlas, AFineCutOutKeepsItsCoverageAndColour) {
    make_card(colour_map, fine_needles());
    figure.materials[0].maps[colour_map].nearest = false;
    const Shot front{.phi = 0.5F * pi, .theta = 0.0F, .channel = render::Channel::colour};
    const auto baked_areas = [&] {
        bake({.layout = {.theta_count = 4, .phi_count = 1}});
        double exported = 0.0;
        for (const glm::u8vec4 texel : frames.back().shape[0].pixels) {
            exported += texel.a;
        }
        return glm::dvec2(exported, test::opaque_pixels(view(front, 96)));
    };
    const glm::dvec2 solid = baked_areas();
    figure.materials[0].alpha_cutoff = 0.5F;
    const glm::dvec2 share = baked_areas() / solid;
    EXPECT_NEAR(share.x, 1.0 / 3.0, 0.01);
    EXPECT_NEAR(share.y, 1.0 / 3.0, 0.06);
    for (const glm::u8vec4 pixel : view(front, 96).pixels) {
        ASSERT_THAT(pixel.a > 0 ? pixel : glm::u8vec4(60, 160, 40, 0), IsAbout(glm::vec3(60, 160, 40)));
    }
}

TEST_F(Atlas, TheCheckSeesLostCoverageAndWrongColour) {
    make_card(colour_map, Image(4, 4, {60, 100, 40, 255}));
    bake();
    make_card(colour_map, fine_needles());
    figure.materials[0].alpha_cutoff = 0.5F;
    const Likeness likeness = check_character(character, figure);
    EXPECT_NEAR(likeness.area_ratio, 3.0, 0.4);
    EXPECT_NEAR(likeness.colour_error, 60.0 / 3.0, 3.0);
}

TEST_F(Atlas, AMeshKeepsItsHoleAndItsMapsAmongCharactersWithOtherMaps) {
    std::vector<Character> cast;
    for (const auto& [side, colour] :
         {std::pair(64, glm::u8vec4(0, 0, 200, 255)), {8, {0, 200, 0, 255}}, {8, {200, 0, 0, 255}}}) {
        Image map(side, side, colour);
        if (colour.r > 0) {
            std::fill(map.pixels.begin() + side * side / 2, map.pixels.end(), glm::u8vec4(0));
        }
        make_card(colour_map, map);
        figure.materials[0].alpha_cutoff = 0.5F;
        cast.push_back(bake_character(figure, {.layout = {.cell = 16}}));
    }
    render::Renderer renderer(cast, {}, timer);
    for (std::uint32_t index = 0; index < cast.size(); ++index) {
        const render::Actor card{.character = index};
        renderer.draw({.camera = render::Camera::orbiting({0, 0, 0.5F}, 0.5F * pi, 0.0F, 1.2F),
                       .actors = {&card, 1},
                       .quality = {.crowd = {.draw = render::CrowdDraw::mesh}},
                       .channel = render::Channel::colour},
                      {64, 64});
        const Image picture = renderer.picture();
        EXPECT_NEAR(picture.at(32, 18)[2 - static_cast<int>(index)], 200, 8) << index;
        EXPECT_EQ(picture.at(32, 46).a, index == 2 ? 0 : 255) << index;
    }
}

TEST_F(Atlas, ANormalMapTiltsTheNormalAsGltfSays) {
    // 30 degrees towards the picture's right, which is +Y, and then towards its top, which is +Z.
    make_card(normal_map, Image(4, 4, {191, 128, 238, 255}));
    bake();
    EXPECT_THAT(card_shows(render::Channel::normal), testing::Each(IsAbout(glm::vec3(238, 191, 128))));
    make_card(normal_map, Image(4, 4, {128, 191, 238, 255}));
    bake();
    EXPECT_THAT(card_shows(render::Channel::normal), testing::Each(IsAbout(glm::vec3(238, 128, 191))));
}

TEST_F(Atlas, RoughnessAndEmissionMapsAreBaked) {
    make_card(roughness_map, Image(4, 4, {0, 64, 255, 255}));
    bake();
    EXPECT_THAT(card_shows(render::Channel::roughness), testing::Each(IsAbout(glm::vec3(64))));
    EXPECT_THAT(card_shows(render::Channel::emission), testing::Each(IsAbout(glm::vec3(0))));
    make_card(emission_map, Image(4, 4, {255, 128, 0, 255}));
    figure.materials[0].emission = glm::vec3(1.0F);
    bake();
    EXPECT_THAT(card_shows(render::Channel::emission), testing::Each(IsAbout(glm::vec3(255, 128, 0))));
}

TEST_F(Atlas, TheFullSphereShowsTheUnderside) {
    test::add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
    bake({.layout = {.phi_count = 7, .full_sphere = true}});
    EXPECT_EQ(test::side_shown(view({.phi = pi, .channel = render::Channel::colour}, 32).at(16, 16)), 5);
}

TEST_F(Atlas, MoreViewsThanOneSheetHoldsLandInTheirOwnCells) {
    test::add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
    bake({.layout = {.theta_count = 4, .phi_count = 1, .cell = 432}});
    for (int side = 0; side < 4; ++side) {
        EXPECT_EQ(
            test::side_shown(glm::u8vec4(glm::u8vec3(frames[0].colour[0].at(432 * side + 216, 216)), 255)),
            side);
    }
}

TEST_F(Atlas, FramesGoToTheClipsThatMoveAndFitTheDefaultMemory) {
    test::add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
    const FigurePose rest = figure.clips[0].pose_at(0.0F);
    for (const float metres : {0.3F, 3.0F, 3.0F, 3.0F}) {
        figure.clips.push_back({.seconds = 1.0F, .pose_at = [rest, metres](float time) {
                                    FigurePose pose = rest;
                                    std::ranges::for_each(
                                        pose.positions, [&](glm::vec3& point) { point.z += metres * time; });
                                    return pose;
                                }});
    }
    const std::vector<Clip> clips = plan_frames(figure, std::nullopt);
    EXPECT_EQ(clips[0].frame_count, 1);
    EXPECT_GT(clips[2].frame_count, 2 * clips[1].frame_count);
    EXPECT_LE((clips[4].first_frame + clips[4].frame_count) * frame_bytes({}), default_gpu_bytes);
}

}  // namespace
}  // namespace shamble::bake
