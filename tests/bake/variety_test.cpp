// Motion vectors, ambient occlusion and what makes the members of a crowd differ, from a model to a picture.
#include <set>

#include "impostor_bake/bake.hpp"
#include "impostor_bake/check.hpp"
#include "impostor_bake/figure/occlusion.hpp"
#include "impostor_bake/shot.hpp"
#include "tests/figure/figure_checks.hpp"
#include "tests/render/stage.hpp"

namespace shamble::bake {
namespace {

constexpr std::array every_tier{render::CrowdDraw::mesh, render::CrowdDraw::quad, render::CrowdDraw::splat};

class CrowdLooks : public test::StageTest {
protected:
    CrowdLooks() {
        frame.channel = render::Channel::colour;
        frame.camera = render::Camera::orbiting({0, 18, 1}, 0.5F * pi, 0.0F, 100.0F);
        frame.camera.field_of_view = 0.04F;
        size = {768, 64};
    }

    /// Of each of 24 zombies in a row, at this height.
    std::vector<glm::vec3> colours_at(float height, render::CrowdDraw tier) {
        std::vector<test::Extra> row;
        row.reserve(24);
        for (int place = 0; place < 24; ++place) {
            row.push_back({.position = {0.0F, 1.5F * static_cast<float>(place)}});
        }
        frame.quality.crowd.draw = tier;
        shoot(row);
        std::vector<glm::vec3> colours;
        colours.reserve(row.size());
        for (const test::Extra& zombie : row) {
            colours.emplace_back(pixel_at({zombie.position, height}));
        }
        return colours;
    }

    /// Whatever their brightness.
    static std::size_t hues_among(const std::vector<glm::vec3>& colours) {
        std::vector<glm::vec3> hues;
        for (const glm::vec3 colour : colours) {
            if (std::ranges::none_of(
                    hues, [&](glm::vec3 hue) { return glm::distance(hue, glm::normalize(colour)) < 0.1F; })) {
                hues.push_back(glm::normalize(colour));
            }
        }
        return hues.size();
    }

    /// A blue body under a green head, in materials of these names.
    static test::GltfBuilder dressed_model(std::string_view body, std::string_view head) {
        test::GltfBuilder file;
        file.add_mesh(file.add_node("a"), test::box_shape({-0.5F, 0, -0.3F}, {0.5F, 1.2F, 0.3F}),
                      file.add_material({0.1F, 0.1F, 0.6F, 1}));
        file.add_mesh(file.add_node("b"), test::box_shape({-0.5F, 1.2F, -0.3F}, {0.5F, 2, 0.3F}),
                      file.add_material({0.1F, 0.6F, 0.1F, 1}));
        file.set("/materials/0/name", fmt::format("\"{}\"", body));
        file.set("/materials/1/name", fmt::format("\"{}\"", head));
        return file;
    }

    void expect_varied(const test::GltfBuilder& file, FigureOptions options, bool body, bool head) {
        options.kind = FigureKind::character;
        const Character character =
            bake_character(test::figure_from(file, options), {.layout = {.theta_count = 4, .cell = 32}});
        renderer = render::Renderer({&character, 1}, {}, timer);
        for (const render::CrowdDraw tier : every_tier) {
            for (const auto& [height, varies] : {std::pair(0.6F, body), {1.6F, head}}) {
                const std::size_t hues = hues_among(colours_at(height, tier));
                EXPECT_TRUE(varies ? hues >= 5 : hues == 1)
                    << hues << " hues at " << height << " m in tier " << static_cast<int>(tier);
            }
        }
    }
};

TEST_F(CrowdLooks, ClothesAreFoundByTheirMaterialsNameOrTheirColourAndVaryInEveryTier) {
    expect_varied(dressed_model("a", "b"), {}, true, false);
    expect_varied(dressed_model("a", "Red_Hood"), {}, false, true);
}

TEST_F(CrowdLooks, TheArtistChoosesTheMaskAndEachMaterialsTexture) {
    const test::GltfBuilder file = dressed_model("Shirt", "Skin");
    expect_varied(file, {.recoloured = {"none"}}, false, false);
    const test::ScratchFolder folder;
    Image band(8, 8, {0, 0, 0, 255});
    std::fill(band.pixels.begin() + 16, band.pixels.end() - 8, glm::u8vec4(255));
    const std::string mask = folder.write("mask.png", encode_png(band));
    expect_varied(file, {.recoloured = {"sk*=" + mask}}, false, true);

    const Figure figure = test::figure_from(file, {.material_textures = {"skin=" + mask}});
    EXPECT_EQ(figure.materials[0].maps[colour_map].image, nullptr);
    EXPECT_EQ(figure.materials[1].maps[colour_map].image->width, 8);
    EXPECT_THAT([&] { test::figure_from(file, {.recoloured = {"coat"}}); },
                test::is_refused_with("coat", "Shirt, Skin"));
}

TEST_F(CrowdLooks, AKindsCharactersAreSharedOutByIdTheSameInEveryTier) {
    std::vector<Character> characters;
    for (int side = 0; side < 3; ++side) {
        Figure figure;
        test::add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
        std::ranges::fill(figure.vertices, FigureVertex{.colour = {test::side_colours[side], 1.0F}});
        characters.push_back(bake_character(figure, {.layout = {.cell = 16}}));
    }
    render::Wardrobe wardrobe;
    wardrobe.variants[glsl::kind_walker] = {{.character = 1}, {.character = 2}};
    renderer = render::Renderer(characters, wardrobe, timer);
    std::set<std::vector<int>> assignments;
    for (const render::CrowdDraw tier : every_tier) {
        std::vector<int> worn;
        for (const glm::vec3 colour : colours_at(1.0F, tier)) {
            worn.push_back(test::side_shown({colour, 255}));
        }
        EXPECT_THAT(std::set(worn.begin(), worn.end()), testing::ElementsAre(0, 1, 2));
        assignments.insert(worn);
    }
    EXPECT_EQ(assignments.size(), 1U);

    wardrobe.variants[glsl::kind_walker].resize(render::Wardrobe::most_costumes);
    EXPECT_THAT([&] { render::Renderer(characters, wardrobe, timer); }, test::is_refused_with("limit is 15"));
}

TEST_F(CrowdLooks, ANookIsDarkenedInEveryTierButNotAConvexBodyNorItsPlainColours) {
    Figure figure;
    test::add_box(figure, {{-0.5F, -0.5F, 0.6F}, {-0.4F, 0.5F, 1.4F}});
    EXPECT_THAT(vertex_occlusion(figure), testing::Each(testing::Lt(8)));
    test::add_box(figure, {{-0.5F, -0.8F, 1.4F}, {0.5F, 0.8F, 1.5F}});
    test::add_box(figure, {{-0.5F, -0.8F, 0.5F}, {0.5F, 0.8F, 0.6F}});
    const auto reds = [&](render::Channel channel) {
        const Character character = bake_character(figure, {.layout = {.theta_count = 4, .cell = 32}});
        renderer = render::Renderer({&character, 1}, {}, timer);
        glm::vec3 by_tier(0.0F);
        for (int tier = 0; tier < 3; ++tier) {
            draw_shot(renderer, character,
                      {.phi = 0.5F * pi, .theta = 0.0F, .tier = every_tier[tier], .channel = channel}, 32);
            by_tier[tier] = renderer.picture().at(16, 16).r;
        }
        return by_tier;
    };
    const glm::vec3 open = reds(render::Channel::lit);
    figure.occlusion = vertex_occlusion(figure);
    const glm::vec3 shares = reds(render::Channel::lit) / open;
    EXPECT_THAT((std::array{shares.x, shares.y, shares.z}),
                testing::Each(testing::AllOf(testing::Gt(0.65F), testing::Lt(0.9F))));
    EXPECT_EQ(reds(render::Channel::colour), glm::vec3(255.0F));
}

TEST_F(CrowdLooks, MotionVectorsCarryAThinLimbBetweenTwoFrames) {
    Figure figure;
    test::add_box(figure, {{-0.06F, -0.06F, 0.0F}, {0.06F, 0.06F, 1.0F}});
    figure.clips = {
        {.seconds = 1.0F, .loops = false, .pose_at = [rest = figure.clips[0].pose_at(0.0F)](float time) {
             FigurePose pose = rest;
             std::ranges::for_each(pose.positions, [time](glm::vec3& point) { point.y += 0.5F * time; });
             return pose;
         }}};
    Character character = bake_character(figure, {.frames_a_clip = 2});
    EXPECT_NEAR(character.motion.reach, 0.5F, 1e-3F);
    EXPECT_GT(check_character(character, figure).mean, 0.85);
    character.motion = {};
    EXPECT_LT(check_character(character, figure).mean, 0.6);
}

}  // namespace
}  // namespace shamble::bake
